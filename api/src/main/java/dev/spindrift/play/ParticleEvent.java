package dev.spindrift.play;

import dev.spindrift.effect.Trigger;
import org.joml.Vector3fc;

/**
 * Something that happened to a particle. The object is reused: copy what you keep. Vectors are in the emitter's space.
 */
public interface ParticleEvent {
    /** What happened. */
    Trigger trigger();

    /** The particle's instance. */
    EffectHandle instance();

    /** The name of its emitter. */
    String emitter();

    /** Its {@linkplain LiveParticle#id() id}. */
    long id();

    /** Its {@linkplain LiveParticle#tag() tag}. */
    int tag();

    /** Where it happened. */
    Vector3fc position();

    /** The normal of the surface that it hit last; zero if it has hit none. */
    Vector3fc normal();

    /** Its speed: for a collision, as it arrived. */
    float speed();
}
