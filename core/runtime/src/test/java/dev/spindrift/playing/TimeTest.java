package dev.spindrift.playing;

import static dev.spindrift.playing.Game.FRAME;
import static dev.spindrift.playing.Game.count;
import static dev.spindrift.playing.Game.effect;
import static dev.spindrift.playing.Seen.assertNear;
import static dev.spindrift.value.Values.atBirth;
import static dev.spindrift.value.Values.random;
import static dev.spindrift.value.Values.vec3;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spindrift.effect.Burst;
import dev.spindrift.effect.Effect;
import dev.spindrift.effect.Emitter;
import dev.spindrift.effect.EmitterBuilder;
import dev.spindrift.effect.Forces;
import dev.spindrift.effect.Space;
import dev.spindrift.play.EffectHandle;
import dev.spindrift.value.Instance;
import dev.spindrift.value.NumberParameter;
import dev.spindrift.value.Parameter;
import dev.spindrift.value.Particle;
import dev.spindrift.value.Scalar;
import dev.spindrift.value.Values;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Pausing, time scales, seeking and moving the origin. */
class TimeTest {
    private final Game game = new Game();

    private static EmitterBuilder fountain(Storing storing) {
        return storing.emitter()
                .rate(97)
                .burst(Burst.of(5).at(0.013f).repeat(2, 0.2f))
                .delay(0.11f)
                .duration(0.9f)
                .looping()
                .lifetime(random(0.5f, 1.5f))
                .speed(random(1, 4))
                .add(Forces.gravity(0, -9.8f, 0), Forces.drag(0.5f));
    }

    private static List<Seen> byLifetime(EffectHandle handle) {
        return Seen.all(handle).stream()
                .sorted(Comparator.comparing(Seen::lifetime))
                .toList();
    }

    @Test
    void aPausedInstanceStandsStillAndThenGoesOnAsIfItHadNot() {
        EffectHandle paused = game.system.play(Fireworks.EFFECT);
        game.run(1);
        List<Seen> before = Fireworks.seen(paused.pause());
        game.heard.clear();
        game.run(1);
        assertThat(Fireworks.seen(paused)).isEqualTo(before);
        assertThat(game.heard).isEmpty();
        paused.resume();
        game.run(1);
        Game other = new Game();
        EffectHandle unbroken = other.system.play(Fireworks.EFFECT);
        other.run(2);
        assertThat(Seen.all(paused, "stars")).isNotEmpty().isEqualTo(Seen.all(unbroken, "stars"));
    }

    @BothWays
    void aTimeScaleGivesTheSameParticlesSoonerOrLater(Storing storing) {
        for (float scale : new float[] {0.25f, 8}) {
            EffectHandle scaled = game.play(fountain(storing)).seed(3).timeScale(scale);
            game.run(2 / scale);
            Game other = new Game();
            EffectHandle plain = other.play(fountain(storing)).seed(3);
            other.run(2);
            Seen.assertAlike(byLifetime(scaled), byLifetime(plain), 1e-3);
        }
    }

    @BothWays
    void shiftingTheOriginMovesEverythingAndEmitsNothingOnTheWay(Storing storing) {
        Effect effect = effect(fountain(storing).rateOverDistance(7.3f));
        EffectHandle shifted = game.system.play(effect);
        Game other = new Game();
        EffectHandle expected = other.system.play(effect, new Vector3f(-100, 0, 50));
        game.run(1);
        other.run(1);
        shifted.moveTo(1, 0, 0);
        expected.moveTo(-99, 0, 50);
        game.system.shiftOrigin(new Vector3f(-100, 0, 50));
        game.run(0.3);
        other.run(0.3);
        Seen.assertAlike(Seen.all(shifted), Seen.all(expected), 1e-3);
    }

    @BothWays
    void shiftingTheOriginLeavesLocalParticlesWithTheirInstance(Storing storing) {
        EffectHandle handle = game.play(fountain(storing).space(Space.LOCAL));
        game.run(1);
        List<Seen> before = Seen.all(handle);
        game.system.shiftOrigin(new Vector3f(9, 9, 9));
        assertThat(Seen.all(handle)).isNotEmpty().isEqualTo(before);
    }

    @BothWays
    void seekingForwardOrBackEqualsPlaying(Storing storing) {
        Effect effect = effect(fountain(storing));
        EffectHandle played = game.system.play(effect).seed(5);
        EffectHandle sought = game.system.play(effect).seed(5).seek(30);
        for (double seconds : new double[] {0.25, 0.75, 6.1}) {
            game.run(seconds);
            sought.seek(played.time());
            Seen.assertAlike(byLifetime(sought), byLifetime(played), 1e-3);
            game.run(0.5);
            Seen.assertAlike(byLifetime(sought), byLifetime(played), 1e-3);
            sought.seek(30);
        }
    }

    @Test
    void seekingReplaysCollisionsAndChildrenWithNoEventsAndDisturbsNoOtherInstance() {
        EffectHandle played = game.system.play(Fireworks.EFFECT).seed(5).set(Fireworks.POWER, 3);
        game.run(7);
        List<Seen> expected = Fireworks.seen(played);
        game.heard.clear();
        EffectHandle sought = game.system.play(Fireworks.EFFECT).seek(played.time());
        sought.seed(5).set(Fireworks.POWER, 3);
        game.system.update(0);
        Seen.assertAlike(Fireworks.seen(sought), expected, 1e-3);
        assertThat(Fireworks.seen(played)).isEqualTo(expected);
        assertThat(game.heard).isEmpty();
    }

    @BothWays
    void seekingCostsALifetimeHoweverFarItGoes(Storing storing) {
        int[] births = {0};
        Scalar counted = Values.call((count, inputs, outputs) -> births[0] += count, 1, Particle.index())
                .get(0);
        EffectHandle handle =
                game.play(storing.emitter().rate(100).lifetime(1.995f).speed(atBirth(counted)));
        for (double time : new double[] {10, 10_000, 1e8}) {
            births[0] = 0;
            assertThat(count(handle.seek(time))).isBetween(199, 201);
            assertThat(births[0]).isBetween(199, 202);
        }
    }

    @BothWays
    void seekingGoesByALifetimeParametersValueAndNotItsRange(Storing storing) {
        int[] births = {0};
        Scalar counted = Values.call((count, inputs, outputs) -> births[0] += count, 1, Particle.index())
                .get(0);
        NumberParameter life = Parameter.number("life", 1, 0.1f, 500, "Seconds.");
        EffectHandle handle =
                game.play(storing.emitter().rate(100).lifetime(life).speed(atBirth(counted)));
        assertThat(count(handle.set(life, 2.995f).seek(10_000))).isBetween(299, 301);
        assertThat(births[0]).isBetween(299, 302);
    }

    @BothWays
    void anEndlessParticleWithAClosedFormCanBeSoughtFar(Storing storing) {
        EffectHandle handle =
                game.play(storing.emitter().burst(1).lifetime(Emitter.FOREVER).velocity(vec3(2, 0, 0)));
        assertNear(Seen.only(handle.seek(1e6)).position(), 2e6, 0, 0, 1);
    }

    @BothWays
    void whatMustReplayFromZeroIsRefusedPastTheLimitAndLeftAsItWas(Storing storing) {
        EffectHandle handle =
                game.play(storing.emitter().rate(Instance.time().mul(0.1f)).lifetime(1));
        assertThat(count(handle.seek(600))).isBetween(59, 61);
        List<Seen> before = Seen.all(handle);
        assertThatThrownBy(() -> handle.seek(601)).hasMessageContaining("can seek only up to 600 s, got 601");
        assertThat(Seen.all(handle)).isEqualTo(before);
    }

    @BothWays
    void seekingPastTheEndCompletesOnce(Storing storing) {
        game.play(storing.emitter().burst(5).rate(10).duration(1).lifetime(1)).seek(50);
        game.run(3 * FRAME);
        assertThat(game.completions).containsExactly((double) FRAME);
    }

    @BothWays
    void aNewSeedReplaysAPlayingInstance(Storing storing) {
        Effect effect = effect(fountain(storing));
        EffectHandle model = game.system.play(effect).seed(8);
        EffectHandle reseeded = game.system.play(effect);
        game.run(2);
        Seen.assertAlike(byLifetime(reseeded.seed(8)), byLifetime(model), 1e-3);
    }

    @Test
    void anInstanceIsTheSameToTheBitWhateverSharesItsPools() {
        Game alone = new Game();
        EffectHandle expected = alone.system.play(Fireworks.EFFECT).seed(42);
        List<EffectHandle> crowd = new ArrayList<>(List.of(game.system.play(Fireworks.EFFECT)));
        EffectHandle handle = game.system.play(Fireworks.EFFECT).seed(42);
        SplittableRandom chance = new SplittableRandom(7);
        for (int frame = 0; frame < 100; frame++) {
            crowd.add(game.system.play(Fireworks.EFFECT).set(Fireworks.DRAG, chance.nextFloat(5)));
            EffectHandle other = crowd.get(chance.nextInt(crowd.size()));
            switch (frame % 4) {
                case 0 -> other.timeScale(chance.nextFloat(6));
                case 1 -> other.kill();
                case 2 -> other.seek(chance.nextDouble(2));
                default -> other.moveTo(frame, 1, 0).pause();
            }
            float seconds = chance.nextFloat(0.08f);
            expected.moveTo(frame * 0.1f, 0, 0).turnTo(frame * 0.01f);
            handle.moveTo(frame * 0.1f, 0, 0).turnTo(frame * 0.01f);
            alone.system.update(seconds);
            game.system.update(seconds);
        }
        assertThat(game.system.statistics().live()).isGreaterThan(5000);
        assertThat(Fireworks.seen(handle)).hasSizeGreaterThan(100).isEqualTo(Fireworks.seen(expected));
    }

    @Test
    void aSystemSeedRepeatsAWholeReplay() {
        assertThat(replay(11)).hasSizeGreaterThan(300).isEqualTo(replay(11)).isNotEqualTo(replay(12));
    }

    private static List<Object> replay(long seed) {
        Game game = new Game(Game.settings().seed(seed));
        List<EffectHandle> handles = new ArrayList<>(List.of(game.system.play(Fireworks.EFFECT)));
        List<Object> log = new ArrayList<>();
        game.onParticle(event -> {
            log.add(List.of(event.trigger(), event.id(), new Vector3f(event.position())));
            if (handles.size() < 4) {
                handles.add(game.system.play(Fireworks.EFFECT, event.position()));
            }
        });
        game.run(2);
        handles.forEach(handle -> log.addAll(Fireworks.seen(handle)));
        return log;
    }
}
