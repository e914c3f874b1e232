package dev.spindrift.play;

import dev.spindrift.value.Scalar;
import dev.spindrift.value.VertexStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/**
 * A cursor on one particle. Reading works with any emitter; changing needs {@link
 * dev.spindrift.effect.EmitterBuilder#writable}.
 */
public interface LiveParticle {
    /** Its number among all of its emitter's particles; later births have higher ones. */
    long id();

    /** The tag that it, or its ancestor, was emitted with; otherwise 0. */
    int tag();

    /** Seconds since its birth. */
    float age();

    /** Seconds from its birth to its death. */
    float lifetime();

    /** Stores its position in {@code dest}, and returns that. */
    Vector3f position(Vector3f dest);

    /** Stores its velocity in {@code dest}, and returns that. */
    Vector3f velocity(Vector3f dest);

    /** Stores its size in {@code dest}, and returns that. */
    Vector3f size(Vector3f dest);

    /** Stores its three angles in {@code dest}, and returns that. */
    Vector3f rotation(Vector3f dest);

    /** Stores its sRGB colour in {@code dest}, and returns that. */
    Vector4f color(Vector4f dest);

    /** The value of a stream. */
    float get(VertexStream<Scalar> stream);

    /** Stores a stream in {@code dest}, with 0 for the components that it lacks, and returns that. */
    Vector4f get(VertexStream<?> stream, Vector4f dest);

    /** Sets a writable stream. */
    void set(VertexStream<Scalar> stream, float value);

    /** Sets a writable stream from the first components of a vector. */
    void set(VertexStream<?> stream, Vector4fc value);

    /** Moves it. */
    void setPosition(Vector3fc position);

    /** Changes its velocity. */
    void setVelocity(Vector3fc velocity);

    /** Removes it, with no events. */
    void kill();
}
