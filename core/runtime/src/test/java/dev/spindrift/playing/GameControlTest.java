package dev.spindrift.playing;

import static dev.spindrift.playing.Game.DOTS;
import static dev.spindrift.playing.Game.FRAME;
import static dev.spindrift.playing.Game.after;
import static dev.spindrift.playing.Game.effect;
import static dev.spindrift.playing.Seen.assertNear;
import static dev.spindrift.playing.Storing.STEPPED;
import static dev.spindrift.playing.Storing.WRITTEN_ONCE;
import static dev.spindrift.value.Values.random;
import static dev.spindrift.value.Values.vec3;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.spindrift.ParticleSystem;
import dev.spindrift.effect.Behavior;
import dev.spindrift.effect.Effect;
import dev.spindrift.effect.Emitter;
import dev.spindrift.effect.EmitterBuilder;
import dev.spindrift.effect.Forces;
import dev.spindrift.effect.Shapes;
import dev.spindrift.effect.Trigger;
import dev.spindrift.graph.JavaFunction;
import dev.spindrift.play.Birth;
import dev.spindrift.play.EffectHandle;
import dev.spindrift.play.LiveParticle;
import dev.spindrift.play.Particles;
import dev.spindrift.value.Parameter;
import dev.spindrift.value.Particle;
import dev.spindrift.value.Scalar;
import dev.spindrift.value.Streams;
import dev.spindrift.value.Values;
import dev.spindrift.value.Vec4;
import dev.spindrift.value.VectorParameter;
import dev.spindrift.value.VertexStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;

/** Particles that the game emits, feeds, moves and kills. */
class GameControlTest {
    private static final VertexStream<Scalar> HEAT = Streams.scalar("heat");

    private final Game game = new Game();

    @BothWays
    void anEmittedParticleHasWhatItWasGivenAndTheRestFromItsEmitter(Storing storing) {
        EffectHandle handle = game.play(storing.emitter()
                        .rate(0)
                        .shape(Shapes.sphere(9))
                        .speed(5)
                        .size(3))
                .moveTo(100, 0, 0);
        handle.particles(DOTS)
                .emit(new Birth()
                        .position(new Vector3f(1, 2, 3))
                        .velocity(new Vector3f(0, 4, 0))
                        .tag(77));
        assertNear(Seen.only(handle).position(), 1, 2, 3, 0);
        handle.particles(DOTS).emit(new Birth());
        game.run(1);
        List<Seen> seen = Seen.all(handle);
        assertThat(seen).extracting(Seen::tag).containsExactly(77, 0);
        assertNear(seen.get(0).position(), 1, 6, 3, 1e-4);
        assertNear(seen.get(0).size(), 3, 3, 3, 0);
        assertThat(seen.get(1).position().distance(100, 0, 0)).isBetween(5f, 14f);
    }

    @BothWays
    void particlesEmittedBetweenTeleportsAreBornAtEachPlace(Storing storing) {
        EffectHandle handle = game.play(storing.emitter().rate(0));
        game.run(FRAME);
        for (int x = 0; x < 3; x++) {
            handle.teleport(x, 0, 0).particles(DOTS).emit(new Birth());
        }
        assertThat(Seen.all(handle)).extracting(seen -> seen.position().x).containsExactly(0f, 1f, 2f);
    }

    @Test
    void anIdFindsItsParticleThroughOtherDeathsAndNeverAnothers() {
        Effect effect = effect(STEPPED.emitter().rate(0).lifetime(random(0.1f, 2)));
        Particles mine = game.system.play(effect).particles(DOTS);
        Particles others = game.system.play(effect).particles(DOTS);
        long[] ids = new long[3000];
        for (int i = 0; i < ids.length; i++) {
            ids[i] = mine.emit(new Birth().tag(i));
            others.emit(new Birth());
        }
        game.run(1);
        int found = 0;
        for (int i = 0; i < ids.length; i++) {
            assertThat(others.find(ids[i])).isNull();
            LiveParticle particle = mine.find(ids[i]);
            if (particle != null) {
                assertThat(particle.tag()).isEqualTo(i);
                found++;
            }
        }
        assertThat(found).isEqualTo(mine.count()).isBetween(1400, 1750);
        assertThat(mine.find(Particles.NONE)).isNull();
    }

    @Test
    void aFoundParticleCanBeMovedAndKilledWithNoEvent() {
        EffectHandle handle = game.play(STEPPED.emitter().rate(0).report(Trigger.DEATH));
        Particles particles = handle.particles(DOTS);
        long moved = particles.emit(new Birth());
        long killed = particles.emit(new Birth());
        particles.find(moved).setPosition(new Vector3f(5, 0, 0));
        particles.find(moved).setVelocity(new Vector3f(0, 2, 0));
        particles.find(killed).kill();
        assertThat(particles.find(killed)).isNull();
        game.run(1);
        assertNear(Seen.only(handle).position(), 5, 2, 0, 1e-4);
        assertThat(game.heard).isEmpty();
    }

    @Test
    void killingDuringAVisitSkipsNobody() {
        Particles particles = after(FRAME, STEPPED.emitter().burst(3000)).particles(DOTS);
        particles.forEach(particle -> {
            if (particle.id() % 3 != 0) {
                particle.kill();
            }
        });
        List<Long> left = new ArrayList<>();
        particles.forEach(particle -> left.add(particle.id()));
        assertThat(left).hasSize(1000).allMatch(id -> id % 3 == 0);
    }

    @Test
    void aBehaviourAddsUpAStreamThatTheLookFollows() {
        Scalar heat = Particle.stream(HEAT);
        EffectHandle handle = after(
                1,
                Emitter.builder(DOTS).rate(25).lifetime(5).stream(HEAT, 1)
                        .add(Behavior.setStream(HEAT, heat.add(Particle.step().mul(3))))
                        .size(heat));
        assertThat(Seen.all(handle))
                .hasSize(25)
                .allSatisfy(seen -> assertThat(seen.size().x).isCloseTo(1 + 3 * seen.age(), within(1e-4f)));
    }

    @Test
    void aWrittenStreamShowsAtOnceAndDrivesBehaviours() {
        Scalar heat = Particle.stream(HEAT);
        EffectHandle handle = game.play(STEPPED.emitter().rate(0).writable(HEAT).stream(HEAT, 1)
                .size(heat.mul(2))
                .add(Behavior.killIf(heat.greaterThan(5))));
        Particles particles = handle.particles(DOTS);
        LiveParticle particle = particles.find(particles.emit(new Birth()));
        assertThat(particle.size(new Vector3f()).x).isEqualTo(2);
        particle.set(HEAT, 6);
        assertThat(particle.size(new Vector3f()).x).isEqualTo(12);
        particles.emit(new Birth().stream(HEAT, 4));
        game.run(FRAME);
        assertThat(Seen.only(handle).size().x).isEqualTo(8);
    }

    @Test
    void thirtyTwoCustomFloatsGoInAndComeBack() {
        List<VertexStream<Vec4>> streams =
                IntStream.range(0, 8).mapToObj(i -> Streams.vec4("custom" + i)).toList();
        EmitterBuilder emitter = STEPPED.emitter().rate(0);
        streams.forEach(emitter::writable);
        Particles particles = game.play(emitter).particles(DOTS);
        for (int tag = 0; tag < 1500; tag++) {
            Birth birth = new Birth().tag(tag);
            for (int i = 0; i < 8; i++) {
                birth.stream(streams.get(i), new Vector4f(tag, i, tag + i, -1));
            }
            particles.emit(birth);
        }
        game.run(0.1);
        particles.forEach(particle -> streams.forEach(stream ->
                particle.set(stream, particle.get(stream, new Vector4f()).mul(2))));
        game.run(0.1);
        assertThat(particles.count()).isEqualTo(1500);
        particles.forEach(particle -> {
            for (int i = 0; i < 8; i++) {
                assertThat(particle.get(streams.get(i), new Vector4f()))
                        .isEqualTo(new Vector4f(particle.tag(), i, particle.tag() + i, -1).mul(2));
            }
        });
    }

    @Test
    void whatIsNotWritableSaysHowToMakeItSo() {
        Particles fixed =
                after(FRAME, WRITTEN_ONCE.emitter().burst(1).stream(HEAT, 1)).particles(DOTS);
        assertThatThrownBy(() -> fixed.find(0)).hasMessageContaining("add writable()");
        assertThatThrownBy(() -> fixed.forEach(LiveParticle::kill)).hasMessageContaining("add writable()");
        assertThatThrownBy(() -> fixed.emit(new Birth().stream(HEAT, 2))).hasMessageContaining("list it in writable");
        assertThat(fixed.count()).isEqualTo(1);
    }

    @BothWays
    void aVisitMayNotEmitOrUpdateAndLeavesTheSystemUsable(Storing storing) {
        EffectHandle handle = game.play(storing.emitter().rate(60));
        game.run(0.5);
        Particles particles = handle.particles(DOTS);
        assertThatThrownBy(() -> particles.forEach(particle -> particles.emit(new Birth())))
                .hasMessageContaining("within forEach");
        assertThatThrownBy(() -> particles.forEach(particle -> game.run(1))).hasMessageContaining("within forEach");
        game.run(0.5);
        assertThat(Seen.all(handle)).hasSize(60);
    }

    @Test
    void aJavaFunctionThatThrowsIsPassedOnAfterTheUpdate() {
        JavaFunction broken = (count, inputs, outputs) -> {
            throw new IllegalStateException("no map loaded");
        };
        Scalar lift = Values.call(broken, 1, Particle.position()).get(0);
        EffectHandle handle = game.play(STEPPED.emitter().burst(3).add(Behavior.accelerate(vec3(lift, lift, lift))));
        assertThatThrownBy(() -> game.run(1)).hasMessage("no map loaded");
        assertThat(Seen.all(handle)).extracting(Seen::age).containsExactly(FRAME, FRAME, FRAME);
    }

    @Test
    void aHandleTellsAParametersPresentValue() {
        VectorParameter pull = Parameter.vector("pull", 1, 2, 3, "Gravity");
        try (ParticleSystem system = ParticleSystem.builder().findPlugins(null).build()) {
            EffectHandle instance = system.play(Effect.builder("rain")
                    .add(Emitter.builder("drops").add(Forces.gravity(pull)))
                    .build());
            assertThat(instance.get(pull, 2)).isEqualTo(3);
            assertThat(instance.set(pull, new Vector3f(4, 5, 6)).get(pull, 1)).isEqualTo(5);
            instance.kill();
            assertThat(instance.get(pull, 1)).isEqualTo(2);
        }
    }
}
