package dev.spindrift.play;

/**
 * Hears of events at the end of each update, on the updating thread, and may play, change or kill effects. The order is
 * fixed: step by step, and within a step by effect, emitter, trigger and birth; completions come last.
 */
public interface ParticleListener {
    /** A moment that the particle's emitter {@linkplain dev.spindrift.effect.EmitterBuilder#report reports}. */
    default void onParticle(ParticleEvent event) {}

    /** An instance has no particles left, and no births to come. */
    default void onComplete(EffectHandle instance) {}
}
