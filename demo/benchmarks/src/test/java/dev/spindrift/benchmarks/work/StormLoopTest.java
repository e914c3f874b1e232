package dev.spindrift.benchmarks.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.spindrift.play.EffectHandle;
import dev.spindrift.value.Streams;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class StormLoopTest {
    private static final int LIVE = 10_000;

    @Test
    void theLoopAndSpindriftGiveTheSameStatistics() {
        List<float[]> loop = loop();
        List<float[]> ours = spindrift();
        assertThat(loop.size()).isCloseTo(ours.size(), withinPercentage(2));
        for (int column = 0; column < StormLoop.STRIDE; column++) {
            double spread = spread(ours, column);
            assertThat(mean(loop, column))
                    .as("mean of %d", column)
                    .isCloseTo(mean(ours, column), within(0.05 * spread));
            assertThat(spread(loop, column)).as("spread of %d", column).isCloseTo(spread, withinPercentage(4));
        }
        assertThat(lowShare(loop)).isGreaterThan(0.05).isCloseTo(lowShare(ours), within(0.015));
    }

    private static List<float[]> loop() {
        StormLoop loop = new StormLoop(new Fountains(1, LIVE, false));
        loop.settle();
        loop.fill();
        List<float[]> particles = new ArrayList<>();
        for (int i = 0; i < loop.live(); i++) {
            particles.add(new float[StormLoop.STRIDE]);
            loop.vertices().get(i * StormLoop.STRIDE, particles.get(i));
        }
        return particles;
    }

    private static List<float[]> spindrift() {
        Spindrift game = new Spindrift();
        EffectHandle storm = game.system().play(Effects.of(Effects.storm(LIVE)));
        game.settle();
        List<float[]> particles = new ArrayList<>();
        storm.particles(Effects.EMITTER).forEach(particle -> {
            Vector3f at = particle.position(new Vector3f());
            particles.add(new float[] {
                at.x,
                at.y,
                at.z,
                particle.get(Streams.INTENSITY),
                particle.get(Streams.DISTORTION),
                particle.get(Streams.SCALE),
                particle.get(Streams.REFRACTION)
            });
        });
        return particles;
    }

    private static double mean(List<float[]> particles, int column) {
        return particles.stream()
                .mapToDouble(particle -> particle[column])
                .average()
                .orElseThrow();
    }

    private static double spread(List<float[]> particles, int column) {
        double mean = mean(particles, column);
        return Math.sqrt(particles.stream()
                .mapToDouble(particle -> Math.pow(particle[column] - mean, 2))
                .average()
                .orElseThrow());
    }

    /** The part that is within a hand of the ground. */
    private static double lowShare(List<float[]> particles) {
        return particles.stream()
                        .filter(particle -> particle[1] < StormLoop.GROUND + 0.3f)
                        .count()
                / (double) particles.size();
    }
}
