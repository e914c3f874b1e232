package dev.spindrift.benchmarks.cpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.spindrift.benchmarks.work.Contender;
import dev.spindrift.benchmarks.work.Spindrift;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WorkloadTest {
    private static final int LIVE = 2000;

    @ParameterizedTest
    @EnumSource
    void everyContenderKeepsTheStatedNumberAlive(Workload workload) {
        int size = workload == Workload.SWARM ? LIVE / 50 : LIVE;
        for (Library library : Stream.concat(Stream.of(Library.SPINDRIFT), workload.peers(size).stream())
                .toList()) {
            Contender contender = library.start(workload, size);
            contender.frame();
            assertThat(contender.live()).as("%s", library).isCloseTo(LIVE, withinPercentage(15));
        }
    }

    @Test
    void aFountainPacksOnlyItsBirthsAndTheOthersPackEveryParticle() {
        assertThat(packedPerParticle(Workload.FOUNTAIN)).isStrictlyBetween(0.0, 1.0);
        double stepped = packedPerParticle(Workload.STEPPED);
        assertThat(stepped).isGreaterThanOrEqualTo(4 * Float.BYTES);
        assertThat(packedPerParticle(Workload.SORTED)).as("with its order").isGreaterThan(stepped + Integer.BYTES - 1);
        assertThat(packedPerParticle(Workload.STORM))
                .as("with its streams")
                .isGreaterThan(stepped + 2 * Float.BYTES - 1);
    }

    @Test
    void theRatioIsThatOfTheFastestPeerForEachLiveParticle() {
        Comparison comparison = new Comparison(
                new Comparison.Entry(Library.SPINDRIFT, new Sample(100, 200, 0)),
                List.of(
                        new Comparison.Entry(Library.GDX_SPRITES, new Sample(50, 2000, 0)),
                        new Comparison.Entry(Library.JME_POINTS, new Sample(100, 3000, 0))));
        assertThat(comparison.fastestPeer().library()).isEqualTo(Library.JME_POINTS);
        assertThat(comparison.ratio()).isEqualTo(15);
    }

    @Test
    void aSampleCountsWhatAFrameAllocates() {
        List<byte[]> kept = new ArrayList<>(List.of(new byte[0]));
        Spindrift game = new Spindrift().eachFrame(() -> kept.set(0, new byte[100_000]));
        game.settle();
        game.frame();
        assertThat(Sample.take(game, 0.01).bytes()).isCloseTo(kept.get(0).length, withinPercentage(1));
    }

    private static double packedPerParticle(Workload workload) {
        Spindrift game = (Spindrift) Library.SPINDRIFT.start(workload, LIVE);
        game.frame();
        long before = game.packed();
        game.frame();
        return (double) (game.packed() - before) / game.live();
    }
}
