package dev.spindrift.effect;

import static dev.spindrift.value.Values.constant;
import static dev.spindrift.value.Values.vec3;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.spindrift.graph.Attribute;
import dev.spindrift.graph.Evaluator;
import dev.spindrift.graph.Node;
import dev.spindrift.value.Curve;
import dev.spindrift.value.Instance;
import dev.spindrift.value.Noise;
import dev.spindrift.value.Particle;
import dev.spindrift.value.Vec3;
import dev.spindrift.value.Vec4;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class ForcesTest {
    private static final Vec3 ZERO = vec3(0, 0, 0);
    private static final double STEP = 1 / 60.0;

    @Test
    void windIsAConstantPushAndADragThatCancelAtTheAirsVelocity() {
        List<Behavior> parts = ((Behavior.Group) Forces.wind(vec3(3, 0, -1), 2)).members();
        assertThat(((Behavior.Drag) parts.get(0)).rate().node().is(2)).isTrue();
        assertThat(vector(parts.get(1)).nodes()).allMatch(Node::isConstant);
        assertThat(at(parts.get(1), 0, 0, 0).distance(6, 0, -2)).isZero();
    }

    @Test
    void anAttractorIsAnInverseSquareFarAwayAndFiniteAtItsCentre() {
        assertThat(at(Forces.attractor(ZERO, 1e4f), 100, 0, 0).distance(-1, 0, 0))
                .isLessThan(1e-3);
        assertThat(at(Forces.attractor(ZERO, constant(5), constant(0)), 0, 0, 0).length())
                .isZero();
    }

    @Test
    void aVortexWithDragSettlesOnTheCircleThatItsFormulaGives() {
        Vec3 push = vector(Forces.vortex(vec3(1, 0, 0), vec3(0, 5, 0), 8, 10));
        Evaluator evaluator = new Evaluator(push).inFloats();
        Vector3d place = new Vector3d(1.2, 3, 0);
        Vector3d velocity = new Vector3d();
        for (int i = 0; i < 20_000; i++) {
            velocity.mul(1 - 2 * 0.001)
                    .fma(0.001, evaluator.set(Particle.position(), place).run().get(push));
            place.fma(0.001, velocity);
        }
        assertThat(velocity.length()).isCloseTo(8 / 2.0, within(0.02));
        assertThat(place.distance(1, 3, 0)).isCloseTo(16 / 10.0, within(0.02));
        assertThat(place.sub(1, 3, 0).cross(velocity).y).isPositive();
        assertThat(evaluator.set(Particle.position(), 1, 7, 0).run().get(push).length())
                .isZero();
    }

    @Test
    void anOrbitKeepsItsRadiusAndItsPaceForAMinute() {
        Vec3 carry = vector(Forces.orbit(ZERO, vec3(1, 2, 2), 6));
        Evaluator evaluator =
                new Evaluator(carry).inFloats().set(Particle.step(), STEP).set(Instance.position(), 5, 0, 0);
        Vector3d place = new Vector3d(7, 1, 0);
        for (int i = 0; i < 3600; i++) {
            place.fma(STEP, evaluator.set(Particle.position(), place).run().get(carry));
        }
        Vector3d expected = new Vector3d(2, 1, 0).rotateAxis(360, 1 / 3.0, 2 / 3.0, 2 / 3.0);
        assertThat(place.sub(5, 0, 0).length()).isCloseTo(Math.sqrt(5), within(1e-3));
        assertThat(place.distance(expected)).isLessThan(0.002);
    }

    @Test
    void curlNoiseScalesWithItsStrengthAndSize() {
        Vector3d plain = at(Behavior.accelerate(Noise.curl(Particle.position(), constant(0))), 1, 2, 3);
        assertThat(at(Forces.curlNoise(5, 2, 0), 2, 4, 6).distance(plain.mul(5)))
                .isLessThan(1e-4);
    }

    @Test
    void aFieldReproducesATrilinearFunctionAtAnyResolution() {
        for (int size : new int[] {2, 5, 48}) {
            VectorField field =
                    VectorField.sample(size, size + 1, size + 2, (p, v) -> v.set(p.x() * p.y() * p.z(), p.z(), -p.x()));
            Behavior force = Forces.field(field, vec3(1, 2, 4), vec3(2, 4, 8), 3);
            Random random = new Random(size);
            for (int i = 0; i < 30; i++) {
                Vector3d u = new Vector3d(random.nextDouble(), random.nextDouble(), random.nextDouble());
                Vector3d expected = new Vector3d(u.x * u.y * u.z, u.z, -u.x).mul(3);
                assertThat(at(force, 2 * u.x, 4 * u.y, 8 * u.z).distance(expected))
                        .isLessThan(1e-4);
            }
            assertThat(at(force, 2, 4, 8).distance(3, 3, -3)).isLessThan(1e-4);
            assertThat(at(force, 1, 4.01, 4).length()).isZero();
        }
    }

    @Test
    void aFieldMovesTurnsAndScalesWithTheInstance() {
        float[] vectors = new float[24];
        vectors[3] = 8;
        Vec3 push = vector(Forces.field(VectorField.of(2, 2, 2, vectors), ZERO, vec3(1, 1, 1), 1));
        Evaluator evaluator = new Evaluator(push)
                .set(Instance.position(), 10, 0, 0)
                .set(Instance.scale(), 4)
                .set(Vec4.of(Attribute.TURN.nodes()), 0, 0, Math.sqrt(0.5), Math.sqrt(0.5))
                .set(Particle.position(), 10, 1, 0);
        assertThat(evaluator.run().get(push).distance(0, 8 * 0.75 / 4, 0)).isLessThan(1e-5);
    }

    @Test
    void aSpeedLimitSlowsOnlyTheFast() {
        Vec3 limited = (Vec3) ((Behavior.Assign) Forces.speedLimit(5)).value();
        Evaluator evaluator = new Evaluator(limited).inFloats();
        assertThat(evaluator.run().get(limited).length()).isZero();
        assertThat(evaluator
                        .set(Particle.velocity(), 1, 2, 3)
                        .run()
                        .get(limited)
                        .distance(1, 2, 3))
                .isZero();
        assertThat(evaluator
                        .set(Particle.velocity(), 30, 0, 40)
                        .run()
                        .get(limited)
                        .distance(3, 0, 4))
                .isLessThan(1e-5);
    }

    @Test
    void velocityOverLifeCarriesByTheCurves() {
        Vec3 carry = ((Behavior.Carry)
                        Forces.velocityOverLife(Curve.linear(0, 4), Curve.linear(2), Curve.linear(0, -8)))
                .velocity();
        Evaluator evaluator = new Evaluator(carry).set(Particle.age(), 0.5).set(Particle.lifetime(), 2);
        assertThat(evaluator.run().get(carry).distance(1, 2, -2)).isZero();
    }

    private static Vec3 vector(Behavior behavior) {
        return (Vec3) behavior.values().get(0);
    }

    private static Vector3d at(Behavior behavior, double x, double y, double z) {
        return new Evaluator(vector(behavior))
                .inFloats()
                .set(Particle.position(), x, y, z)
                .run()
                .get(vector(behavior));
    }
}
