package dev.spindrift.effect;

/** Which way a particle's quad or mesh points, before its own rotation. A quad's front is its +z, and its top +y. */
public enum Facing {
    /** Square on to the camera, and upright on the screen. The default for quads. */
    CAMERA,
    /** Its top along the emitter's axis, and turned about that to the camera: flames, beams, trees. */
    AXIS,
    /** Its top along its velocity, and turned about that to the camera: sparks, rain. */
    VELOCITY,
    /** Its front along the emitter's axis, so by default lying on the ground: rings, decals. */
    FLAT,
    /** Along the instance's own axes. The default for meshes. */
    FIXED,
    /**
     * One band, as wide as their size, joins an instance's particles in order of birth. Its u runs across, v is life.
     */
    RIBBON,
    /** It fills the viewport, and no depth hides it. */
    SCREEN
}
