package dev.spindrift.playing;

import static dev.spindrift.playing.Game.DOTS;
import static dev.spindrift.playing.Game.FRAME;
import static dev.spindrift.playing.Game.after;
import static dev.spindrift.playing.Game.count;
import static dev.spindrift.playing.Game.effect;
import static dev.spindrift.playing.Seen.assertNear;
import static dev.spindrift.value.Values.inherit;
import static dev.spindrift.value.Values.overLife;
import static dev.spindrift.value.Values.random;
import static dev.spindrift.value.Values.vec3;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.spindrift.effect.Burst;
import dev.spindrift.effect.Colliders;
import dev.spindrift.effect.Effect;
import dev.spindrift.effect.Emitter;
import dev.spindrift.effect.EmitterBuilder;
import dev.spindrift.effect.Forces;
import dev.spindrift.effect.Spawn;
import dev.spindrift.effect.Trigger;
import dev.spindrift.play.Birth;
import dev.spindrift.play.EffectHandle;
import dev.spindrift.play.ParticleListener;
import dev.spindrift.value.Color;
import dev.spindrift.value.Curve;
import dev.spindrift.value.Particle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Sub-emitters, and what listeners hear. */
class EventsTest {
    private static final String CHILD = "child";

    private final Game game = new Game();

    private static EmitterBuilder shell(Storing storing) {
        return storing.emitter()
                .burst(Burst.of(1).at(0.11f))
                .velocity(vec3(2, -4, 0))
                .lifetime(0.7f);
    }

    private void assertChildren(EffectHandle handle, double x, double y, double bornAt) {
        game.run(1);
        assertThat(Seen.all(handle, CHILD)).hasSize(3).allSatisfy(child -> {
            assertNear(child.position(), x, y, 0, 1e-3);
            assertThat((double) child.age()).isCloseTo(1 - bornAt, within(1e-4));
        });
    }

    @BothWays
    void childrenAreBornWithTheirParent(Storing storing) {
        EffectHandle handle =
                game.play(shell(storing).spawn(Spawn.on(Trigger.BIRTH, CHILD, 3)), storing.emitter(CHILD));
        assertChildren(handle.moveTo(5, 6, 0), 5, 6, 0.11);
    }

    @BothWays
    void childrenAreBornWhereAndWhenTheirParentDies(Storing storing) {
        EffectHandle handle =
                game.play(shell(storing).spawn(Spawn.on(Trigger.DEATH, CHILD, 3)), storing.emitter(CHILD));
        assertChildren(handle, 1.4, -2.8, 0.81);
    }

    @BothWays
    void childrenAreBornWhereAndWhenTheirParentHits(Storing storing) {
        EmitterBuilder parent = shell(storing).add(Colliders.ground(-1));
        EffectHandle handle = game.play(parent.spawn(Spawn.on(Trigger.COLLISION, CHILD, 3)), storing.emitter(CHILD));
        assertChildren(handle, 0.5, -1, 0.36);
    }

    @BothWays
    void descendantsInheritWhatTheyAskForAndTheTag(Storing storing) {
        EffectHandle handle = game.play(
                storing.emitter()
                        .rate(0)
                        .lifetime(0.2f)
                        .size(overLife(Curve.linear(1, 6)))
                        .color(Color.ORANGE)
                        .spawn(Spawn.on(Trigger.DEATH, CHILD, Particle.speed())),
                storing.emitter(CHILD)
                        .velocity(inherit(Particle.velocity()).mul(0.5f))
                        .color(inherit(Particle.color()))
                        .spawn(Spawn.on(Trigger.BIRTH, "grandchild", 1)),
                storing.emitter("grandchild").size(inherit(inherit(Particle.size()))));
        handle.particles(DOTS).emit(new Birth().velocity(new Vector3f(4, 0, 0)).tag(9));
        game.run(1);
        assertThat(Seen.all(handle, CHILD)).hasSize(4).allSatisfy(child -> {
            assertNear(child.velocity(), 2, 0, 0, 1e-6);
            assertThat(child.color().y).isEqualTo(Color.ORANGE.green());
        });
        assertThat(Seen.all(handle, "grandchild")).hasSize(4).allSatisfy(grandchild -> {
            assertNear(grandchild.size(), 6, 6, 6, 1e-4);
            assertThat(grandchild.tag()).isEqualTo(9);
        });
    }

    @BothWays
    void eachBounceHasChildrenOfItsOwnThatKnowTheNormal(Storing storing) {
        EffectHandle handle = after(
                1.5,
                shell(storing)
                        .lifetime(9)
                        .add(Forces.gravity(0, -10, 0), Colliders.ground(-1))
                        .spawn(Spawn.on(Trigger.COLLISION, CHILD, 2)),
                storing.emitter(CHILD).speed(1).size(inherit(Particle.normal())));
        assertThat(Seen.all(handle, CHILD))
                .allSatisfy(child -> assertNear(child.size(), 0, 1, 0, 1e-6))
                .extracting(Seen::velocity)
                .hasSizeGreaterThanOrEqualTo(4)
                .doesNotHaveDuplicates();
    }

    @BothWays
    void aCycleEndsAtItsLastGeneration(Storing storing) {
        for (Trigger trigger : List.of(Trigger.BIRTH, Trigger.DEATH)) {
            Game own = new Game();
            own.play(storing.emitter()
                    .burst(1)
                    .lifetime(0.004f)
                    .report(Trigger.BIRTH)
                    .spawn(Spawn.on(trigger, DOTS, 2).generations(10)));
            own.run(1);
            assertThat(own.heard).hasSize(2047);
            assertThat(own.completions).hasSize(1);
        }
    }

    @Test
    void eventsComeByStepEffectEmitterTriggerAndBirthAndCompletionsLast() {
        List<String> order = new ArrayList<>();
        game.onParticle(event -> order.add(event.emitter() + " " + event.trigger() + " " + event.id()));
        game.onComplete(instance -> order.add("complete"));
        Function<String, EmitterBuilder> brief = name ->
                Emitter.builder(name).burst(2).lifetime(random(0.001f, 0.01f)).report(Trigger.DEATH);
        game.play(brief.apply("a").report(Trigger.BIRTH), brief.apply("b").delay(0.04f), brief.apply("c"));
        game.play(brief.apply("d"));
        game.system.update(0.1f);
        assertThat(String.join(", ", order))
                .isEqualTo("a BIRTH 0, a BIRTH 1, a DEATH 0, a DEATH 1, c DEATH 0, c DEATH 1, d DEATH 0, d DEATH 1,"
                        + " b DEATH 0, b DEATH 1, complete, complete");
    }

    @Test
    void everyParticleDiesOnceAndAStepsDeathsComeInOrderOfBirth() {
        game.play(
                Emitter.builder(DOTS).burst(5000).lifetime(random(0.05f, 0.3f)).report(Trigger.DEATH));
        game.run(0.5);
        assertThat(game.heard)
                .isSortedAccordingTo(
                        Comparator.comparingDouble(Game.Heard::time).thenComparingLong(Game.Heard::id))
                .extracting(Game.Heard::id)
                .hasSize(5000)
                .doesNotHaveDuplicates();
    }

    @BothWays
    void anEventTellsOfItsParticle(Storing storing) {
        EffectHandle handle = game.play(storing.emitter()
                .rate(0)
                .lifetime(0.41f)
                .add(Forces.gravity(0, -10, 0))
                .report(Trigger.BIRTH, Trigger.DEATH));
        long id = handle.particles(DOTS)
                .emit(new Birth().velocity(new Vector3f(3, 0, 0)).tag(5));
        game.run(1);
        assertThat(game.heard)
                .hasSize(2)
                .allMatch(event -> event.instance() == handle && event.id() == id && event.tag() == 5);
        assertNear(game.heard.get(0).position(), 0, 0, 0, 0);
        assertThat(game.heard.get(0).speed()).isEqualTo(3);
        assertNear(game.heard.get(1).position(), 1.23, -5 * 0.41 * 0.41, 0, 1e-4);
        assertThat((double) game.heard.get(1).speed()).isCloseTo(Math.hypot(3, 4.1), within(1e-4));
    }

    @BothWays
    void aListenerMayPlayAndKill(Storing storing) {
        Effect puff = effect(storing.emitter().burst(4));
        List<EffectHandle> puffs = new ArrayList<>();
        game.onParticle(event -> {
            puffs.add(game.system.play(puff, event.position()));
            event.instance().kill();
        });
        EffectHandle shells = game.play(shell(storing).rate(1).report(Trigger.DEATH));
        game.run(3);
        assertThat(shells.isAlive()).isFalse();
        assertThat(puffs).hasSize(1);
        assertThat(Seen.all(puffs.get(0)))
                .hasSize(4)
                .allSatisfy(seen -> assertNear(seen.position(), 1.4, -2.8, 0, 1e-3));
        assertThat(game.completions).isEmpty();
    }

    @BothWays
    void aCompletionMayPlayItsEffectAgain(Storing storing) {
        game.onComplete(instance -> game.system.play(instance.effect()));
        game.play(storing.emitter().burst(2).lifetime(0.49f));
        game.run(2.2);
        assertThat(game.completions).hasSize(4);
        assertThat(game.system.statistics().live()).isEqualTo(2);
    }

    @BothWays
    void eventsThatAListenerCausesWaitForTheNextUpdate(Storing storing) {
        game.onParticle(event -> {
            event.instance().particles(DOTS).emit(new Birth().tag(event.tag() + 1));
            assertThat(count(event.instance())).isEqualTo(event.tag() + 2);
        });
        game.play(storing.emitter().burst(1).report(Trigger.BIRTH));
        game.run(3 * FRAME);
        assertThat(game.heard).extracting(Game.Heard::tag).containsExactly(0, 1, 2);
    }

    @Test
    void aListenerThatThrowsCostsNoOtherAnEvent() {
        ParticleListener broken = game.onParticle(event -> {
            throw new IllegalStateException("particle " + event.id());
        });
        List<Long> later = new ArrayList<>();
        game.onParticle(event -> later.add(event.id()));
        game.play(Emitter.builder(DOTS).burst(3).burst(Burst.of(1).at(0.5f)).report(Trigger.BIRTH));
        assertThatThrownBy(() -> game.run(1)).hasMessage("particle 0");
        game.system.removeListener(broken);
        game.run(1);
        assertThat(later).containsExactly(0L, 1L, 2L, 3L);
    }

    @Test
    void anErrorInAListenerRepeatsNoEvent() {
        ParticleListener broken = game.onParticle(event -> {
            throw new AssertionError("failed");
        });
        game.play(Emitter.builder(DOTS).burst(1).report(Trigger.BIRTH));
        assertThatThrownBy(() -> game.run(1)).hasMessage("failed");
        game.system.removeListener(broken);
        game.run(0.1);
        assertThat(game.heard).hasSize(1);
    }

    @Test
    void aListenerMayNotUpdate() {
        game.onComplete(instance -> game.run(1));
        game.play(Emitter.builder(DOTS).burst(1));
        assertThatThrownBy(() -> game.run(2)).hasMessage("update can't be called from a listener or a posted task");
    }
}
