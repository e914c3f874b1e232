package dev.spindrift.value;

import static dev.spindrift.value.Values.constant;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.spindrift.graph.Evaluator;
import dev.spindrift.graph.Stage;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class NoiseTest {
    private static final Vec3 POINT = Particle.position();
    private static final int SAMPLES = 4000;

    private final Random random = new Random(3);

    @Test
    void curlHasNoDivergence() {
        for (Vec3 flow : List.of(Noise.curl(POINT, constant(1)), Noise.planarCurl(POINT, constant(1)))) {
            Evaluator evaluator = new Evaluator(flow).set(Instance.time(), 0.7);
            for (int i = 0; i < 100; i++) {
                Vector3d place = anywhere();
                double divergence = 0;
                for (int axis = 0; axis < 3; axis++) {
                    Vector3d ahead = new Vector3d(place).setComponent(axis, place.get(axis) + 1e-6);
                    divergence += evaluator.set(POINT, ahead).run().get(flow).get(axis) * 1e6;
                    divergence -= evaluator.set(POINT, place).run().get(flow).get(axis) * 1e6;
                }
                assertThat(divergence).isCloseTo(0, within(1e-3));
            }
        }
    }

    @Test
    void curlHasUnitStrengthAndFavoursNoAxis() {
        Vec3 flow = Noise.curl(POINT, constant(0));
        assertThat(mean(flow.lengthSquared())).isCloseTo(1, within(0.05));
        for (int axis = 0; axis < 3; axis++) {
            assertThat(mean(flow.get(axis))).isCloseTo(0, within(0.03));
            assertThat(mean(flow.mul(flow).get(axis))).isCloseTo(1 / 3.0, within(0.07));
        }
        assertThat(mean(Noise.planarCurl(POINT, constant(0)).lengthSquared())).isCloseTo(1, within(0.05));
        assertThat(Noise.planarCurl(POINT, constant(0)).z().node().is(0)).isTrue();
    }

    @Test
    void smoothNoiseIsAlikeNearbyAndUnrelatedAFeatureAway() {
        Scalar here = Noise.smooth(POINT, constant(0));
        assertThat(here.node().range().magnitude()).isLessThan(2);
        assertThat(mean(here.mul(here))).isCloseTo(0.25, within(0.02));
        assertThat(mean(here.mul(Noise.smooth(POINT.add(0.03f), constant(0))))).isGreaterThan(0.23);
        assertThat(mean(here.mul(Noise.smooth(POINT.add(0.8f), constant(0))))).isLessThan(0.1);
    }

    @Test
    void thePatternRenewsItselfAtItsRate() {
        Scalar still = Noise.smooth(POINT, constant(0));
        assertThat(still.node().dependsOn(Stage.TIME)).isFalse();
        assertThat(mean(still.mul(Noise.smooth(POINT, constant(0.02f))))).isGreaterThan(0.23);
        assertThat(mean(still.mul(Noise.smooth(POINT, constant(1))))).isLessThan(0.05);
    }

    /** Over space, one second in. */
    private double mean(Scalar value) {
        Evaluator evaluator = new Evaluator(value).set(Instance.time(), 1);
        return IntStream.range(0, SAMPLES)
                        .mapToDouble(i -> evaluator.set(POINT, anywhere()).run().get(value))
                        .sum()
                / SAMPLES;
    }

    private Vector3d anywhere() {
        return new Vector3d(random.nextDouble(), random.nextDouble(), random.nextDouble()).mul(50);
    }
}
