package dev.spindrift.material;

/** When in a frame a material is drawn. Within each phase come screen effects, then distortion, then colour. */
public enum Phase {
    /** Particles that write depth. */
    OPAQUE,
    /** Fog, and distortion that leaves transparent particles alone. */
    AFTER_OPAQUE,
    /** Blended particles. */
    TRANSPARENT,
    /** Distortion that bends transparent particles too. */
    AFTER_TRANSPARENT,
    /** Particles that no distortion may bend. */
    CRISP,
    /** Screen effects that act on the finished picture. */
    LAST
}
