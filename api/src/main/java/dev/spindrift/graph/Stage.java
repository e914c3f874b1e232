package dev.spindrift.graph;

/** What makes a value change. */
public enum Stage {
    /** The playing instance: its parameters and its pose. */
    INSTANCE,
    /** The instance's or the system's clock. */
    TIME,
    /** The particle, but only until it is born. */
    BIRTH,
    /** The particle, all through its life. */
    LIFE,
    /** The camera that draws. */
    CAMERA,
    /** A function written in Java, which no shader can call. */
    JAVA
}
