package dev.spindrift.playing;

import static dev.spindrift.playing.Game.DOTS;
import static dev.spindrift.playing.Game.effect;
import static dev.spindrift.playing.Storing.STEPPED;
import static dev.spindrift.value.Values.atBirth;
import static dev.spindrift.value.Values.constant;
import static dev.spindrift.value.Values.random;
import static dev.spindrift.value.Values.vec2;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spindrift.effect.Behavior;
import dev.spindrift.effect.Effect;
import dev.spindrift.effect.EmitterBuilder;
import dev.spindrift.graph.Stage;
import dev.spindrift.play.EffectHandle;
import dev.spindrift.play.LiveParticle;
import dev.spindrift.value.Particle;
import dev.spindrift.value.Scalar;
import dev.spindrift.value.Streams;
import dev.spindrift.value.Vec2;
import dev.spindrift.value.VertexStream;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.joml.Vector4f;

/** Random expressions, through the compiler and the interpreter, against plain arithmetic in doubles. */
class CompilerPropertiesTest {
    private static final VertexStream<Scalar> INDEX = Streams.scalar("index");
    private static final VertexStream<Scalar> A = Streams.scalar("a");
    private static final VertexStream<Scalar> B = Streams.scalar("b");
    private static final float STEP = 1f / 32;
    private static final int STEPS = 2;
    private static final int PARTICLES = 1300;

    private record Setting(EffectHandle handle, float p, float q) {
        Formula.Inputs inputs(LiveParticle particle, double age, double stream) {
            return new Formula.Inputs(particle.get(INDEX), age, stream, p, q);
        }
    }

    /** Shares more than a tile of particles among instances, of which some agree on a parameter and some don't. */
    private static void check(
            EmitterBuilder emitter, SplittableRandom chance, BiConsumer<Setting, LiveParticle> expectation) {
        int instances = new int[] {1, 2, 26, PARTICLES}[chance.nextInt(4)];
        Effect effect = effect(emitter.burst(PARTICLES / instances).stream(INDEX, Particle.index())
                .rotation(Formula.P.add(Formula.Q)));
        Game game = new Game();
        boolean oneQ = chance.nextBoolean();
        List<Setting> settings = new ArrayList<>();
        for (int i = 0; i < instances; i++) {
            float p = chance.nextInt(-12, 13) / 4f;
            float q = oneQ && i > 0 ? settings.get(0).q : chance.nextInt(5) / 2f;
            settings.add(new Setting(game.system.play(effect).set(Formula.P, p).set(Formula.Q, q), p, q));
        }
        game.run(STEPS * STEP, 32);
        assertThat(game.system.statistics().live()).isEqualTo(PARTICLES);
        for (Setting setting : settings) {
            setting.handle.particles(DOTS).forEach(particle -> expectation.accept(setting, particle));
        }
    }

    private static void assertValue(float actual, double expected, Formula formula) {
        if (!(Math.abs(actual - expected) <= 5e-4 * (1 + Math.abs(expected)))) {
            throw new AssertionError(formula.text() + " gave " + actual + ", not " + expected);
        }
    }

    @Property(tries = 40, seed = "1", shrinking = ShrinkingMode.OFF)
    void valuesAtBirthAreRight(@ForAll long seed, @ForAll Storing storing) {
        SplittableRandom chance = new SplittableRandom(seed);
        Formula formula = Formula.random(chance, constant(1));
        check(
                storing.emitter().stream(A, atBirth(formula.scalar())),
                chance,
                (setting, particle) -> assertValue(
                        particle.get(A), formula.value().applyAsDouble(setting.inputs(particle, 0, 1)), formula));
    }

    @Property(tries = 40, seed = "2", shrinking = ShrinkingMode.OFF)
    void valuesDerivedWhenReadAreRight(@ForAll long seed, @ForAll Storing storing) {
        SplittableRandom chance = new SplittableRandom(seed);
        Formula formula = Stream.generate(() -> Formula.random(chance, Particle.stream(B)))
                .filter(candidate -> !candidate.scalar().node().dependsOn(Stage.JAVA))
                .findFirst()
                .orElseThrow();
        check(
                storing.emitter().stream(A, formula.scalar()).stream(B, random(-2, 2)),
                chance,
                (setting, particle) -> assertValue(
                        particle.get(A),
                        formula.value().applyAsDouble(setting.inputs(particle, STEPS * STEP, particle.get(B))),
                        formula));
    }

    /** Each stream is rewritten from the other, so that a column written too soon would show. */
    @Property(tries = 40, seed = "3", shrinking = ShrinkingMode.OFF)
    void streamsRewrittenInEachStepAreRight(@ForAll long seed) {
        SplittableRandom chance = new SplittableRandom(seed);
        VertexStream<Vec2> pair = Streams.vec2("pair");
        Vec2 old = Particle.stream(pair);
        Formula formula = Formula.random(chance, old.x());
        EmitterBuilder emitter = STEPPED.emitter().stream(
                        pair, vec2(Formula.P, Particle.index().div(1024)))
                .add(Behavior.setStream(pair, vec2(formula.scalar().mul(0.125f).add(old.y()), old.x())));
        check(emitter, chance, (setting, particle) -> {
            double x = setting.p;
            double y = particle.get(INDEX) / 1024;
            for (int step = 1; step <= STEPS; step++) {
                double next = formula.value().applyAsDouble(setting.inputs(particle, step * STEP, x)) / 8 + y;
                y = x;
                x = next;
            }
            Vector4f actual = particle.get(pair, new Vector4f());
            assertValue(actual.x, x, formula);
            assertValue(actual.y, y, formula);
        });
    }
}
