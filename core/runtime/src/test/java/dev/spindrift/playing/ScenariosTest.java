package dev.spindrift.playing;

import static dev.spindrift.playing.Game.DOTS;
import static dev.spindrift.playing.Game.FRAME;
import static dev.spindrift.playing.Game.after;
import static dev.spindrift.playing.Game.count;
import static dev.spindrift.playing.Game.effect;
import static dev.spindrift.playing.Seen.assertNear;
import static dev.spindrift.playing.Storing.STEPPED;
import static dev.spindrift.value.Values.overLife;
import static dev.spindrift.value.Values.random;
import static dev.spindrift.value.Values.vec3;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.spindrift.ParticleSystem;
import dev.spindrift.asset.Meshes;
import dev.spindrift.effect.Behavior;
import dev.spindrift.effect.Colliders;
import dev.spindrift.effect.Effect;
import dev.spindrift.effect.EmitterBuilder;
import dev.spindrift.effect.Forces;
import dev.spindrift.effect.Shapes;
import dev.spindrift.effect.Spawn;
import dev.spindrift.effect.Trigger;
import dev.spindrift.play.Birth;
import dev.spindrift.play.EffectHandle;
import dev.spindrift.play.Particles;
import dev.spindrift.value.Curve;
import dev.spindrift.value.NumberParameter;
import dev.spindrift.value.Parameter;
import dev.spindrift.value.Particle;
import dev.spindrift.value.VectorParameter;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults that other particle systems have had. */
class ScenariosTest {
    private final Game game = new Game();

    private static List<Seen> fiveSeconds(EmitterBuilder emitter, int framesPerSecond) {
        Game game = new Game();
        EffectHandle handle = game.play(emitter);
        game.run(5, framesPerSecond);
        return Seen.all(handle);
    }

    @BothWays
    void theFrameRateChangesNeitherTheBirthsNorTheirFlight(Storing storing) {
        EmitterBuilder emitter =
                storing.emitter().rate(1000).speed(random(2, 6)).add(Forces.gravity(0, -9.8f, 0), Forces.drag(1.5f));
        List<Seen> slow = fiveSeconds(emitter, 30);
        assertThat(slow.size()).isBetween(4999, 5001);
        for (int framesPerSecond : new int[] {60, 144}) {
            List<Seen> fast = fiveSeconds(emitter, framesPerSecond);
            assertThat(fast.size()).isBetween(4999, 5001);
            Seen.assertAlike(fast.subList(0, 4999), slow.subList(0, 4999), 0.001);
        }
    }

    @Test
    void withOtherForcesTheErrorShrinksWithTheStep() {
        EmitterBuilder spring = STEPPED.emitter()
                .burst(1)
                .velocity(vec3(2, 0, 0))
                .add(Behavior.accelerate(Particle.position().mul(-4)));
        double[] errors = IntStream.of(30, 60, 144)
                .mapToDouble(rate -> Math.abs(fiveSeconds(spring, rate).get(0).position().x - Math.sin(10)))
                .toArray();
        assertThat(errors[0]).isLessThan(0.01);
        assertThat(errors[1]).isLessThan(errors[0] / 3);
        assertThat(errors[2]).isLessThan(errors[1] / 3);
    }

    @BothWays
    void settingTheRateOnEveryFrameLosesNoBirths(Storing storing) {
        NumberParameter rate = Parameter.number("rate", 0, 0, 100, "");
        EffectHandle handle = game.play(storing.emitter().rate(rate));
        game.run(5, 60, time -> handle.set(rate, 10));
        assertThat(count(handle)).isBetween(49, 51);
    }

    @BothWays
    void aMovingEmitterSpacesItsBirthsEvenlyAndLeavesNoneAlongATeleport(Storing storing) {
        EffectHandle handle = game.play(storing.emitter().rate(600));
        game.system.update(0);
        game.run(1, 60, time -> handle.moveTo((float) (60 * time), 0, 0));
        handle.teleport(1000, 0, 0);
        game.run(FRAME);
        List<Seen> seen = Seen.all(handle);
        assertThat(seen).hasSize(610);
        for (int i = 0; i < seen.size(); i++) {
            assertNear(seen.get(i).position(), i < 600 ? 0.1 * (i + 1) : 1000, 0, 0, 1e-3);
        }
    }

    @BothWays
    void aMovedCubeEmitsFromItsCorners(Storing storing) {
        EffectHandle handle = game.play(storing.emitter().burst(200).shape(Shapes.vertices(Meshes.box())))
                .moveTo(10, 20, 30);
        game.run(FRAME);
        assertThat(Seen.all(handle).stream().map(Seen::position).distinct())
                .hasSize(8)
                .allSatisfy(corner -> assertNear(corner.sub(10, 20, 30).absolute(), 0.5, 0.5, 0.5, 1e-5));
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 240})
    void aDropOfFiveMetresReboundsToAQuarterOfThat(int framesPerSecond) {
        EffectHandle handle = game.play(STEPPED.emitter()
                        .burst(1)
                        .add(Forces.gravity(0, -9.8f, 0), Colliders.ground(0).bounce(0.5f)))
                .moveTo(0, 5, 0);
        game.run(1.1, framesPerSecond);
        DoubleSummaryStatistics heights = new DoubleSummaryStatistics();
        game.run(1, framesPerSecond, time -> heights.accept(Seen.only(handle).position().y));
        assertThat(heights.getMax()).isCloseTo(1.25, within(0.025));
    }

    @Test
    void aParticleBornAtAnAttractorsCentreStaysThere() {
        Seen seen = Seen.only(after(1, STEPPED.emitter().burst(1).add(Forces.attractor(vec3(0, 0, 0), 50))));
        assertNear(seen.position(), 0, 0, 0, 0);
        assertNear(seen.velocity(), 0, 0, 0, 0);
        assertNear(seen.size(), 0.2, 0.2, 0.2, 1e-6);
    }

    @BothWays
    void aLinearSizeIsHalfAtHalfLife(Storing storing) {
        EffectHandle handle = after(1, storing.emitter().burst(1).lifetime(2).size(overLife(Curve.linear(0, 1))));
        assertNear(Seen.only(handle).size(), 0.5, 0.5, 0.5, 1e-5);
    }

    @BothWays
    void aKilledEffectLeavesNothingAndItsHandleDoesNothing(Storing storing) {
        Effect effect = effect(storing.emitter().rate(60));
        EffectHandle old = game.system.play(effect);
        game.run(1);
        old.kill();
        game.run(FRAME);
        EffectHandle fresh = game.system.play(effect, new Vector3f(50, 0, 0));
        old.teleport(-9, 0, 0).scale(3).seed(4).seek(7).pause().stop();
        old.kill();
        assertThat(old.particles(DOTS).emit(new Birth())).isEqualTo(Particles.NONE);
        game.run(0.5);
        assertThat(old.isAlive()).isFalse();
        assertThat(Seen.all(old)).isEmpty();
        assertThat(Seen.all(fresh)).hasSize(30).allSatisfy(seen -> assertNear(seen.position(), 50, 0, 0, 0));
        assertThat(game.system.statistics().live()).isEqualTo(30);
        assertThat(game.completions).isEmpty();
    }

    @BothWays
    void theFirstBurstIsWhole(Storing storing) {
        assertThat(Seen.all(after(FRAME, storing.emitter().burst(100)))).hasSize(100);
    }

    @BothWays
    void copiesWithNoSeedDifferInOneSystemAndBetweenSystems(Storing storing) {
        Effect effect = effect(storing.emitter().burst(5).speed(1));
        Set<List<Seen>> outcomes = new HashSet<>();
        for (int i = 0; i < 2; i++) {
            Game unseeded = new Game(ParticleSystem.builder().findPlugins(null));
            List<EffectHandle> copies = List.of(unseeded.system.play(effect), unseeded.system.play(effect));
            unseeded.run(FRAME);
            copies.forEach(copy -> outcomes.add(Seen.all(copy)));
        }
        assertThat(outcomes).hasSize(4);
    }

    @BothWays
    void anEffectCompletesOnceWhenItsLastChildDies(Storing storing) {
        EffectHandle handle = game.play(
                storing.emitter().burst(1).lifetime(1).spawn(Spawn.on(Trigger.DEATH, "child", 1)),
                storing.emitter("child").lifetime(2));
        game.run(5);
        assertThat(game.completions).hasSize(1);
        assertThat(game.completions.get(0)).isBetween(3 - 1e-4, 3 + FRAME + 1e-4);
        assertThat(handle.isAlive()).isFalse();
    }

    @BothWays
    void reversingAGravityParameterKeepsPositionsContinuous(Storing storing) {
        VectorParameter gravity = Parameter.vector("gravity", 0, -10, 0, "");
        EffectHandle handle = game.play(storing.emitter().burst(1).add(Forces.gravity(gravity)));
        game.run(1);
        handle.set(gravity, new Vector3f(0, 10, 0));
        assertNear(Seen.only(handle).position(), 0, -5, 0, 1e-3);
        game.run(1);
        assertNear(Seen.only(handle).position(), 0, -10, 0, 1e-3);
    }

    @BothWays
    void anUpdateOfNoTimeMovesNothing(Storing storing) {
        EffectHandle handle = game.play(
                storing.emitter().rate(100).speed(3).spin(2).add(Forces.gravity(0, -9.8f, 0), Forces.drag(1)));
        game.run(1);
        List<Seen> before = Seen.all(handle);
        game.system.update(0);
        assertThat(Seen.all(handle)).hasSize(100).isEqualTo(before);
    }

    @BothWays
    void badNumbersAreRefusedAndChangeNothing(Storing storing) {
        NumberParameter speed = Parameter.number("speed", 1, 0, 9, "");
        VectorParameter push = Parameter.vector("push", 0, 0, 0, "");
        Effect effect = effect(storing.emitter().rate(60).speed(speed).velocity(push));
        Game untouched = new Game();
        EffectHandle expected = untouched.system.play(effect);
        untouched.run(1);
        EffectHandle handle = game.system.play(effect);
        game.run(0.5);
        for (float step : new float[] {-1, Float.NaN, Float.POSITIVE_INFINITY}) {
            assertThatThrownBy(() -> game.system.update(step))
                    .hasMessage("update: seconds must be finite and at least 0, got " + step);
        }
        Vector3f bad = new Vector3f(5, 5, Float.NaN);
        Stream.<Runnable>of(
                        () -> handle.moveTo(bad),
                        () -> handle.teleport(bad),
                        () -> handle.turnTo(Float.NaN),
                        () -> handle.scale(Float.NaN),
                        () -> handle.timeScale(Float.NaN),
                        () -> handle.seek(Double.NaN),
                        () -> handle.set(speed, Float.NaN),
                        () -> handle.set(push, bad),
                        () -> game.system.shiftOrigin(bad),
                        () -> game.system.play(effect, bad))
                .forEach(call -> assertThatThrownBy(call::run)
                        .isInstanceOf(IllegalArgumentException.class)
                        .hasMessageContaining("NaN"));
        game.run(0.5);
        assertThat(Seen.all(handle)).isEqualTo(Seen.all(expected));
        assertThat(game.system.statistics().instances()).isEqualTo(1);
    }

    @BothWays
    void aHitchSimulatesOnlyAQuarterOfASecond(Storing storing) {
        EffectHandle handle = game.play(storing.emitter().rate(500_000));
        game.system.update(100);
        assertThat(count(handle)).isEqualTo(125_000);
        assertThat(game.system.time()).isEqualTo(0.25);
    }

    @BothWays
    void birthsPastTheCapacityAreCountedAndWarnedOfOnce(Storing storing) {
        EffectHandle handle = game.play(storing.emitter().rate(1000).capacity(100));
        assertThat(Warnings.during(() -> game.run(1)))
                .singleElement()
                .asString()
                .contains("emitter \"dots\"", "capacity of 100");
        assertThat(count(handle)).isEqualTo(100);
        assertThat(game.system.statistics().dropped()).isEqualTo(900);
    }
}
