package dev.spindrift.demo.stage;

import org.joml.Matrix4fc;

/** What stands behind and around the particles. It owns objects of the GL context in which it was made. */
public interface Backdrop extends AutoCloseable {
    /**
     * Covers the viewport of the bound framebuffer, whose depth must have been cleared. Expects blending, culling and
     * the depth test to be off, and leaves them so.
     */
    void draw(Matrix4fc view, Matrix4fc projection);

    /** Tells whether this draws display values, to be shown untouched, rather than linear light to be tone mapped. */
    default boolean isPlain() {
        return false;
    }

    @Override
    void close();
}
