package dev.spindrift.value;

import static dev.spindrift.value.Values.constant;

/**
 * The standard streams, and the way to declare more. A stream that an emitter doesn't feed takes the material's
 * parameter of the same name, or else 1.
 */
public final class Streams {
    /** How strongly the effect shows. */
    public static final VertexStream<Scalar> INTENSITY = scalar("intensity");
    /** How far it bends the scene. */
    public static final VertexStream<Scalar> DISTORTION = scalar("distortion");
    /** How large it, or its pattern, is. */
    public static final VertexStream<Scalar> SCALE = scalar("scale");
    /** How much like glass it is. */
    public static final VertexStream<Scalar> REFRACTION = scalar("refraction");

    private Streams() {}

    /** A stream that GLSL reads as a {@code float}. */
    public static VertexStream<Scalar> scalar(String name) {
        return new VertexStream<>(name, constant(0));
    }

    /** A stream that GLSL reads as a {@code vec2}. */
    public static VertexStream<Vec2> vec2(String name) {
        return new VertexStream<>(name, Values.vec2(0, 0));
    }

    /** A stream that GLSL reads as a {@code vec3}. */
    public static VertexStream<Vec3> vec3(String name) {
        return new VertexStream<>(name, Values.vec3(0, 0, 0));
    }

    /** A stream that GLSL reads as a {@code vec4}. */
    public static VertexStream<Vec4> vec4(String name) {
        return new VertexStream<>(name, Values.vec4(0, 0, 0, 0));
    }
}
