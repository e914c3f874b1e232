package dev.spindrift.headless;

import java.util.List;

/** A core-profile context as one window system provides it. */
interface NativeContext {
    /** Versions to ask for, best first: some drivers give exactly what is asked and no more. */
    List<Version> VERSIONS = List.of(
            new Version(4, 6),
            new Version(4, 5),
            new Version(4, 4),
            new Version(4, 3),
            new Version(4, 2),
            new Version(4, 1),
            new Version(4, 0),
            new Version(3, 3));

    /** An OpenGL version. */
    record Version(int major, int minor) {}

    void makeCurrent();

    boolean isCurrent();

    /** Destroys the context, leaving any other context current. */
    void destroy();
}
