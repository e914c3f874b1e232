package dev.spindrift.material;

/** Which copy of the scene a material's {@code sceneColor} reads. */
public enum SceneCopy {
    /** It doesn't read the scene. */
    NONE,
    /**
     * One copy for the whole phase: cheap, but overlapping particles don't see each other. Each screen effect has a
     * copy of its own.
     */
    PER_PHASE,
    /** A fresh copy, and a draw, for each particle: exact, but only for a few particles. */
    PER_PARTICLE
}
