package dev.spindrift.simulate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RadixSortTest {
    private final RadixSort sort = new RadixSort();

    private List<Integer> sorted(int[] keys) {
        sort.begin(keys.length);
        for (int i = 0; i < keys.length; i++) {
            sort.add(keys[i], i);
        }
        sort.sort();
        return IntStream.range(0, sort.size()).map(sort::get).boxed().toList();
    }

    private static List<Integer> stablySorted(int size, Comparator<Integer> order) {
        return IntStream.range(0, size).boxed().sorted(order).toList();
    }

    /** The mask makes ties, and digits that all keys share. */
    @Property(tries = 200, seed = "5", edgeCases = EdgeCasesMode.NONE)
    void agreesWithAStableLibrarySort(@ForAll long seed, @ForAll int mask, @ForAll @IntRange(max = 3000) int size) {
        int[] keys =
                new SplittableRandom(seed).ints(size).map(key -> key & mask).toArray();
        assertThat(sorted(keys)).isEqualTo(stablySorted(size, (a, b) -> Integer.compareUnsigned(keys[a], keys[b])));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 96, 97, 7327, 7328, 50_000})
    void depthsGoFarToNearAndEqualOnesKeepTheirOrder(int size) {
        float[] choices = {-1e30f, -2.5f, -Float.MIN_VALUE, -0f, 0, Float.MIN_VALUE, 1, Math.nextUp(1f), 1e30f};
        int[] picks = new SplittableRandom(size).ints(size, 0, choices.length).toArray();
        assertThat(sorted(IntStream.of(picks)
                        .map(pick -> RadixSort.descending(choices[pick]))
                        .toArray()))
                .isEqualTo(stablySorted(size, Comparator.comparingDouble(i -> 0.0 - choices[picks[i]])));
        assertThat(sorted(
                        IntStream.of(picks).map(pick -> RadixSort.descending(4)).toArray()))
                .isEqualTo(stablySorted(size, Comparator.naturalOrder()));
    }
}
