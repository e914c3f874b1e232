package dev.spindrift.enduring;

import dev.spindrift.ParticleSystem;
import dev.spindrift.effect.Effect;
import dev.spindrift.effect.EffectBuilder;
import dev.spindrift.effect.Emitter;
import dev.spindrift.effect.EmitterBuilder;
import java.util.stream.Stream;

/** What the tests here play. */
final class Dots {
    static final String NAME = "dots";
    static final float FRAME = 1 / 30f;

    private Dots() {}

    static ParticleSystem system() {
        return ParticleSystem.builder().findPlugins(null).seed(1).build();
    }

    static EmitterBuilder burst(int count) {
        return Emitter.builder(NAME).burst(count).lifetime(1);
    }

    static Effect effect(EmitterBuilder... emitters) {
        EffectBuilder effect = Effect.builder("test");
        Stream.of(emitters).forEach(effect::add);
        return effect.build();
    }
}
