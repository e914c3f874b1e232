package dev.spindrift.material;

/** How a particle's colour joins the scene's. */
public enum Blend {
    /** It replaces the scene, and writes depth. */
    OPAQUE,
    /** Like {@link #OPAQUE} where alpha is at least a half, and absent elsewhere. */
    CUTOUT,
    /** It covers the scene by its alpha. Such particles are sorted. */
    ALPHA,
    /** It adds its colour times its alpha. */
    ADDITIVE,
    /** It adds its colour and hides the scene by its alpha, so one picture can both glow and cover. Sorted. */
    PREMULTIPLIED;

    /** Whether it writes depth. */
    public boolean isSolid() {
        return this == OPAQUE || this == CUTOUT;
    }
}
