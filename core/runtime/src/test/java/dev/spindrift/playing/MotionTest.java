package dev.spindrift.playing;

import static dev.spindrift.playing.Game.DOTS;
import static dev.spindrift.playing.Game.after;
import static dev.spindrift.playing.Game.effect;
import static dev.spindrift.playing.Seen.assertNear;
import static dev.spindrift.playing.Storing.STEPPED;
import static dev.spindrift.playing.Storing.WRITTEN_ONCE;
import static dev.spindrift.value.Values.atBirth;
import static dev.spindrift.value.Values.bySpeed;
import static dev.spindrift.value.Values.constant;
import static dev.spindrift.value.Values.overLife;
import static dev.spindrift.value.Values.random;
import static dev.spindrift.value.Values.vec3;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.spindrift.compile.CompiledEffect;
import dev.spindrift.compile.CompiledEmitter;
import dev.spindrift.effect.Behavior;
import dev.spindrift.effect.Colliders;
import dev.spindrift.effect.EmitterBuilder;
import dev.spindrift.effect.Facing;
import dev.spindrift.effect.Forces;
import dev.spindrift.effect.Shapes;
import dev.spindrift.effect.Space;
import dev.spindrift.effect.Trail;
import dev.spindrift.effect.Trigger;
import dev.spindrift.effect.VectorField;
import dev.spindrift.material.Materials;
import dev.spindrift.play.Birth;
import dev.spindrift.play.EffectHandle;
import dev.spindrift.value.Color;
import dev.spindrift.value.Curve;
import dev.spindrift.value.Gradient;
import dev.spindrift.value.Parameter;
import dev.spindrift.value.Particle;
import dev.spindrift.value.Vec3;
import dev.spindrift.value.VectorParameter;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class MotionTest {
    private static final Vec3 ORIGIN = vec3(0, 0, 0);
    private static final Vec3 UP = vec3(0, 1, 0);

    private static Seen flown(double seconds, EmitterBuilder emitter, Behavior... behaviors) {
        return Seen.only(after(seconds, emitter.burst(1).add(behaviors)));
    }

    private static boolean isWrittenOnce(EmitterBuilder emitter) {
        return CompiledEffect.of(effect(emitter), number -> false)
                        .emitters()
                        .get(0)
                        .storing()
                instanceof CompiledEmitter.WrittenOnce;
    }

    private static EmitterBuilder sparks(Storing storing) {
        return storing.emitter()
                .rate(700)
                .burst(400)
                .lifetime(random(0.5f, 3))
                .shape(Shapes.torus(2, 0.3f))
                .speed(random(1, 5))
                .spin(vec3(random(-3, 3), random(-3, 3), random(-3, 3)))
                .size(overLife(Curve.linear(1, 0)).mul(random(1, 2)))
                .color(bySpeed(Gradient.of(Color.RED, Color.WHITE), 0, 8))
                .add(Forces.gravity(0, -9.8f, 0), Forces.drag(random(0, 2)), Forces.wind(vec3(3, 0, 0), 0.5f));
    }

    @Test
    void steppingGivesTheParticlesOfTheClosedForm() {
        assertThat(isWrittenOnce(sparks(WRITTEN_ONCE))).isTrue();
        assertThat(isWrittenOnce(sparks(STEPPED))).isFalse();
        Seen.assertAlike(Seen.all(after(2, sparks(STEPPED))), Seen.all(after(2, sparks(WRITTEN_ONCE))), 1e-3);
    }

    @Test
    void onlyWhatHasNoClosedFormIsStepped() {
        VectorParameter pull = Parameter.vector("pull", 0, -1, 0, "");
        assertThat(Stream.<UnaryOperator<EmitterBuilder>>of(
                        emitter -> emitter.add(Forces.gravity(atBirth(pull))),
                        emitter -> emitter.add(Behavior.carry(UP)),
                        emitter -> emitter.report(Trigger.BIRTH),
                        emitter -> emitter.material(Materials.lit()),
                        emitter -> emitter.space(Space.LOCAL)))
                .allMatch(change -> isWrittenOnce(change.apply(sparks(WRITTEN_ONCE))));
        assertThat(Stream.<UnaryOperator<EmitterBuilder>>of(
                        emitter -> emitter.add(Forces.gravity(pull)),
                        emitter -> emitter.add(Colliders.ground(0)),
                        emitter -> emitter.add(Forces.speedLimit(1)),
                        emitter -> emitter.spin(Particle.age()),
                        emitter -> emitter.report(Trigger.DEATH),
                        emitter -> emitter.trail(Trail.of(1)),
                        emitter -> emitter.facing(Facing.RIBBON),
                        emitter -> emitter.material(Materials.alpha())))
                .noneMatch(change -> isWrittenOnce(change.apply(sparks(WRITTEN_ONCE))));
    }

    @BothWays
    void gravityAndDragFollowTheirExactSolution(Storing storing) {
        for (float drag : new float[] {1e-4f, 0.2f, 3, 500}) {
            Seen seen =
                    flown(2, storing.emitter().velocity(vec3(5, 0, 0)), Forces.gravity(0, -10, 0), Forces.drag(drag));
            double reach = -Math.expm1(-2.0 * drag) / drag;
            assertNear(seen.position(), 5 * reach, -10 * (2 - reach) / drag, 0, 2e-4);
            assertNear(seen.velocity(), 5 * Math.exp(-2.0 * drag), -10 * reach, 0, 2e-4);
        }
    }

    @BothWays
    void windBringsParticlesToTheAirsVelocity(Storing storing) {
        Seen seen = flown(1, storing.emitter(), Forces.wind(vec3(4, 0, 0), 2));
        assertNear(seen.velocity(), 4 * (1 - Math.exp(-2)), 0, 0, 1e-4);
    }

    @BothWays
    void spinTurnsAllThreeAngles(Storing storing) {
        Seen seen = flown(2, storing.emitter().rotation(1).spin(vec3(1, -2, 3)));
        assertNear(seen.rotation(), 2, -4, 7, 1e-4);
    }

    @BothWays
    void valuesCanGoBySpeed(Storing storing) {
        Seen seen = flown(1, storing.emitter().size(bySpeed(Curve.linear(0, 1), 2, 10)), Forces.gravity(0, -4, 0));
        assertThat(seen.size().x).isCloseTo(0.25f, within(1e-4f));
    }

    @Test
    void aSpinThatChangesIsAddedUp() {
        assertNear(flown(2, STEPPED.emitter().spin(Particle.age().mul(3))).rotation(), 0, 0, 6, 1e-3);
    }

    @Test
    void anAttractorHoldsACircularOrbit() {
        EmitterBuilder moon =
                STEPPED.emitter().shape(Shapes.point().at(2, 0, 0)).velocity(vec3(0, 2, 0));
        Seen seen = flown(5, moon, Forces.attractor(ORIGIN, constant(8), constant(0)));
        assertNear(seen.position(), 2 * Math.cos(5), 2 * Math.sin(5), 0, 5e-3);
    }

    @Test
    void aVortexWithDragSettlesOnItsCircle() {
        EmitterBuilder leaf = STEPPED.emitter().shape(Shapes.point().at(1, 0, 0));
        Seen seen = flown(20, leaf, Forces.vortex(ORIGIN, UP, 8, 8), Forces.drag(2));
        assertThat(seen.velocity().length()).isCloseTo(4, within(0.1f));
        assertThat(seen.position().length()).isCloseTo(2, within(0.1f));
    }

    @Test
    void anOrbitTurnsAboutTheInstanceAndKeepsItsRadius() {
        Game game = new Game();
        EffectHandle handle = game.play(STEPPED.emitter()
                        .burst(1)
                        .shape(Shapes.point().at(3, 1, 0))
                        .add(Forces.orbit(ORIGIN, UP, 4)))
                .moveTo(10, 0, 0);
        game.run(5);
        assertNear(Seen.only(handle).position(), 10 + 3 * Math.cos(20), 1, -3 * Math.sin(20), 2e-3);
    }

    @Test
    void curlNoisePushesNeighboursAlikeAndStrangersApart() {
        Game game = new Game();
        EffectHandle handle = game.play(STEPPED.emitter().rate(0).add(Forces.curlNoise(5, 1, 0.5f)));
        for (float x : new float[] {0.3f, 0.301f, 7.7f}) {
            handle.particles(DOTS).emit(new Birth().position(new Vector3f(x, 0.2f, 0.1f)));
        }
        game.run(0.25);
        List<Vector3f> velocities =
                Seen.all(handle).stream().map(Seen::velocity).toList();
        assertThat(velocities.get(0).distance(velocities.get(1))).isLessThan(0.03f);
        assertThat(velocities.get(0).distance(velocities.get(2))).isGreaterThan(0.3f);
    }

    @Test
    void aVectorFieldPushesOnlyWithinItsBox() {
        VectorField east = VectorField.sample(2, 2, 2, (place, vector) -> vector.set(1, 0, 0));
        Seen seen = flown(3, STEPPED.emitter(), Forces.field(east, ORIGIN, vec3(4, 4, 4), 4));
        assertNear(seen.velocity(), Math.sqrt(2 * 4 * 2), 0, 0, 0.04);
    }

    @Test
    void aSpeedLimitHoldsAFall() {
        Seen seen = flown(2, STEPPED.emitter(), Forces.gravity(0, -10, 0), Forces.speedLimit(3));
        assertNear(seen.velocity(), 0, -3, 0, 1e-5);
    }

    @Test
    void velocityOverLifeCarriesByTheAreaUnderItsCurves() {
        Behavior drift = Forces.velocityOverLife(Curve.linear(0, 8), Curve.linear(1), Curve.linear(0));
        assertNear(flown(1, STEPPED.emitter().lifetime(2), drift).position(), 2, 1, 0, 1e-4);
    }
}
