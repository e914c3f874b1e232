package dev.spindrift.benchmarks.work;

import static dev.spindrift.value.Values.overLife;
import static dev.spindrift.value.Values.random;
import static dev.spindrift.value.Values.vec3;

import dev.spindrift.effect.Colliders;
import dev.spindrift.effect.Effect;
import dev.spindrift.effect.Emitter;
import dev.spindrift.effect.EmitterBuilder;
import dev.spindrift.effect.Forces;
import dev.spindrift.effect.Shapes;
import dev.spindrift.material.Material;
import dev.spindrift.material.Materials;
import dev.spindrift.value.Curve;
import dev.spindrift.value.Gradient;
import dev.spindrift.value.Particle;
import dev.spindrift.value.Streams;
import dev.spindrift.value.VertexStream;

/** The workloads as Spindrift's emitters. Each keeps about so many particles alive. */
public final class Effects {
    /** The name of every emitter that is made here. */
    public static final String EMITTER = "spray";

    private Effects() {}

    /** An effect of one emitter. */
    public static Effect of(EmitterBuilder emitter) {
        return Effect.builder("benchmark").add(emitter).build();
    }

    public static EmitterBuilder fountain(int live) {
        return Emitter.builder(EMITTER)
                .rate(Fountains.rateFor(live))
                .lifetime(random(Fountains.SHORTEST_LIFE, Fountains.LONGEST_LIFE))
                .shape(Shapes.cone(Fountains.SPREAD))
                .speed(random(Fountains.SLOWEST, Fountains.FASTEST))
                .add(Forces.gravity(0, -Fountains.GRAVITY, 0))
                .size(overLife(Curve.linear(Fountains.FIRST_SIZE, Fountains.LAST_SIZE)))
                .color(overLife(Gradient.of(Fountains.FIRST_COLOR, Fountains.LAST_COLOR)));
    }

    /** The attractor leaves it with no closed form. */
    public static EmitterBuilder stepped(int live) {
        return fountain(live).add(Forces.attractor(vec3(2, 4, 0), 5));
    }

    public static EmitterBuilder sorted(int live) {
        return fountain(live).material(Materials.alpha());
    }

    /** {@link StormLoop} does the same by hand. */
    public static EmitterBuilder storm(int live) {
        return fountain(live)
                .add(Forces.curlNoise(StormLoop.STRENGTH, StormLoop.EDDY_SIZE, StormLoop.RENEWAL))
                .add(Forces.drag(StormLoop.DRAG))
                .add(Colliders.ground(StormLoop.GROUND).bounce(StormLoop.BOUNCE).friction(StormLoop.FRICTION))
                .stream(Streams.INTENSITY, Particle.life().oneMinus())
                .stream(Streams.DISTORTION, Particle.speed().div(Fountains.FASTEST))
                .stream(Streams.SCALE, random(StormLoop.LEAST_SCALE, StormLoop.GREATEST_SCALE))
                .stream(Streams.REFRACTION, Particle.position().y().mul(StormLoop.REFRACTION_PER_HEIGHT))
                .material(reading(Streams.INTENSITY, Streams.DISTORTION, Streams.SCALE, Streams.REFRACTION));
    }

    /** An additive material that takes some streams. What no material takes is not uploaded. */
    public static Material reading(VertexStream<?>... streams) {
        return Materials.additive().toBuilder().streams(streams).build();
    }
}
