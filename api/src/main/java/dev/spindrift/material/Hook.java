package dev.spindrift.material;

/** The GLSL functions that a material can give. {@code docs/materials.md} lists what each can read and call. */
public enum Hook {
    /** {@code void displace(inout Vertex v)} moves a vertex. */
    DISPLACE,
    /** {@code Distortion distort(Fragment f)} gives an offset and a tint, which are summed with all others. */
    DISTORT,
    /**
     * {@code vec4 shade(Fragment f)} gives a colour in linear light. It is drawn after the phase's distortion. With
     * {@code inout Fragment f}, it can also change the normal that the lighting gets.
     */
    SHADE
}
