package dev.spindrift.playing;

import static dev.spindrift.playing.Game.effect;
import static dev.spindrift.value.Values.inherit;
import static dev.spindrift.value.Values.overLife;
import static dev.spindrift.value.Values.random;

import dev.spindrift.effect.Burst;
import dev.spindrift.effect.Colliders;
import dev.spindrift.effect.Effect;
import dev.spindrift.effect.Emitter;
import dev.spindrift.effect.Forces;
import dev.spindrift.effect.Shapes;
import dev.spindrift.effect.Spawn;
import dev.spindrift.effect.Trigger;
import dev.spindrift.play.EffectHandle;
import dev.spindrift.value.Color;
import dev.spindrift.value.Gradient;
import dev.spindrift.value.NumberParameter;
import dev.spindrift.value.Parameter;
import dev.spindrift.value.Particle;
import java.util.Comparator;
import java.util.List;

/** One effect that uses most of the simulation: both kinds of pool, chance, noise, collisions and children. */
final class Fireworks {
    static final NumberParameter POWER = Parameter.number("power", 5, 0, 20, "");
    static final NumberParameter DRAG = Parameter.number("drag", 0.5f, 0, 5, "");

    static final Effect EFFECT = effect(
            Emitter.builder("shells")
                    .rate(17)
                    .burst(Burst.of(3).at(0.013f))
                    .duration(0.7f)
                    .looping()
                    .lifetime(random(0.4f, 1))
                    .shape(Shapes.cone(0.6f).at(0, 0.5f, 0))
                    .speed(POWER)
                    .spin(random(-4, 4))
                    .add(Forces.gravity(0, -20, 0), Forces.drag(DRAG), Colliders.ground(0))
                    .report(Trigger.COLLISION, Trigger.DEATH)
                    .spawn(Spawn.on(Trigger.DEATH, "stars", 20))
                    .spawn(Spawn.on(Trigger.COLLISION, "smoke", 5)),
            Emitter.builder("stars")
                    .lifetime(random(0.2f, 0.8f))
                    .speed(random(1, 3))
                    .velocity(inherit(Particle.velocity()))
                    .color(overLife(Gradient.of(Color.WHITE, Color.RED)))
                    .add(Forces.gravity(0, -2, 0)),
            Emitter.builder("smoke").rate(130).lifetime(random(0.3f, 0.9f)).add(Forces.curlNoise(3, 1, 1)));

    private Fireworks() {}

    /** Each emitter's particles, in an order that the steps' lengths don't change. */
    static List<Seen> seen(EffectHandle handle) {
        return EFFECT.emitters().stream()
                .flatMap(emitter ->
                        Seen.all(handle, emitter.name()).stream().sorted(Comparator.comparing(Seen::lifetime)))
                .toList();
    }
}
