package dev.spindrift.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MapsTest {
    @Test
    void theSeedAloneDecidesThePixels() {
        List<LongFunction<Image>> maps = List.of(
                seed -> Maps.noise(4, 2, seed),
                seed -> Maps.cracks(4, seed),
                seed -> Maps.caustics(4, seed),
                seed -> Maps.flames(2, 2, seed),
                Maps::puff);
        for (LongFunction<Image> map : maps) {
            assertThat(map.apply(1).pixels())
                    .isEqualTo(map.apply(1).pixels())
                    .isNotEqualTo(map.apply(2).pixels());
        }
    }

    @Test
    void roundMapsAreExactlyTheSameAfterAQuarterTurn() {
        for (Image map : List.of(Maps.ring(0.37f, 0.21f, 0.6f), Maps.ring(0.5f, 1, 0), Maps.bulge(), Maps.swirl())) {
            DoubleSummaryStatistics error = over(map, (x, y) -> {
                int turnedX = map.width() - 1 - y;
                return Math.abs(level(map, turnedX, x, 0) - (255 - level(map, x, y, 1)))
                        + Math.abs(level(map, turnedX, x, 1) - level(map, x, y, 0))
                        + Math.abs(level(map, turnedX, x, 3) - level(map, x, y, 3));
            });
            assertThat(error.getMax()).isZero();
        }
    }

    @ParameterizedTest
    @CsvSource({"0.2,0.1", "0.35,0.25"})
    void aRingPullsTowardsItsRadiusAtFullScale(float radius, float width) {
        Image ring = Maps.ring(radius, width, 1);
        assertThat(peak(ring, 3, 1)).isCloseTo(radius, within(0.005));
        assertThat(peak(ring, 0, 1)).isCloseTo(radius - width / 4, within(0.007));
        assertThat(peak(ring, 0, -1)).isCloseTo(radius + width / 4, within(0.007));
        assertThat(channel(ring, 0).getMin()).isZero();
        assertThat(channel(ring, 0).getMax()).isOne();
        assertThat(level(ring, 128, 128, 0)).isBetween(127, 128);
        assertThat(peak(Maps.halo(radius, width), 3, 1)).isCloseTo(radius, within(0.005));
    }

    @Test
    void softnessFadesARingWithinItsWidth() {
        double band = 2 * Math.PI * 0.3 * 0.2;
        assertThat(channel(Maps.ring(0.3f, 0.2f, 0), 3).getAverage()).isCloseTo(band, within(0.01));
        assertThat(channel(Maps.ring(0.3f, 0.2f, 1), 3).getAverage()).isCloseTo(band / 2, within(0.01));
    }

    @Test
    void aBulgePointsInwardAndASwirlAnticlockwise() {
        assertThat(level(Maps.bulge(), 201, 128, 0)).isZero();
        assertThat(level(Maps.swirl(), 201, 128, 1)).isEqualTo(255);
    }

    @Test
    void lensesAndSpritesAreClearAtTheirBorders() {
        List.of(Maps.ring(0.5f, 0.3f, 0), Maps.bulge(), Maps.swirl(), Maps.halo(0.5f, 0.3f), Maps.star(), Maps.puff(3))
                .forEach(map -> assertClearBorders(map, 1, 1));
        assertClearBorders(Maps.flames(5, 3, 1), 5, 3);
        assertClearBorders(Maps.flames(16, 16, 2), 16, 16);
    }

    @Test
    void spritesStayBrightWhereTheyAreClear() {
        for (Image sprite : List.of(Maps.dot(), Maps.halo(0.3f, 0.2f), Maps.star(), Maps.flames(2, 2, 1))) {
            assertThat(channel(sprite, 0).getMin()).isOne();
        }
        assertThat(channel(Maps.puff(1), 0).getMin()).isGreaterThan(0.5);
    }

    @Test
    void aFlameGrowsAndDiesFromTheTopLeft() {
        Image book = Maps.flames(4, 4, 1);
        int size = book.width() / 4;
        double[] cover = new double[16];
        for (int i = 0; i < book.width() * book.height(); i++) {
            int x = i % book.width();
            int y = i / book.width();
            cover[4 * (3 - y / size) + x / size] += book.get(x, y, 3);
        }
        assertThat(new double[] {cover[0], cover[1], cover[2], cover[3]}).isSorted();
        assertThat(new double[] {cover[15], cover[12], cover[9], cover[6]}).isSorted();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5, 32})
    void tilesAreOpaqueAndNoRougherAtTheirSeamsThanInside(int cells) {
        for (Image map : List.of(Maps.noise(cells, 3, 7), Maps.cracks(cells, 7), Maps.caustics(cells, 7))) {
            assertThat(channel(map, 3).getMin()).isOne();
            for (boolean rows : new boolean[] {false, true}) {
                double inside = IntStream.range(1, map.width())
                        .mapToDouble(line -> step(map, line - 1, line, rows))
                        .max()
                        .orElseThrow();
                assertThat(step(map, map.width() - 1, 0, rows)).isLessThan(1.2 * inside);
            }
        }
    }

    @Test
    void noiseChannelsAreWideCentredSmoothAndUnrelated() {
        Image noise = Maps.noise(8, 3, 5);
        for (int i = 0; i < 3; i++) {
            int c = i;
            assertThat(channel(noise, c).getMax() - channel(noise, c).getMin()).isGreaterThan(0.85);
            assertThat(channel(noise, c).getAverage()).isCloseTo(0.5, within(0.01));
            assertThat(covariance(noise, c, (c + 1) % 3) / covariance(noise, c, c))
                    .isCloseTo(0, within(0.25));
        }
        assertThat(step(noise, 10, 11, true)).isLessThan(step(noise, 10, 60, true) / 4);
    }

    @Test
    void shardsJumpOnlyAtThinCracks() {
        Image map = Maps.cracks(5, 3);
        Field jump = (x, y) -> Math.abs(level(map, x, y, 0) - level(map, Math.max(0, x - 1), y, 0));
        assertThat(over(map, jump).getMax()).isGreaterThan(100);
        assertThat(over(map, (x, y) -> level(map, x, y, 2) == 0 ? jump.at(x, y) : 0)
                        .getMax())
                .isBetween(1.0, 2.0);
        assertThat(channel(map, 2).getAverage()).isBetween(0.02, 0.1);
    }

    @Test
    void badArgumentsAreNamed() {
        assertRefused(() -> Maps.ring(0.6f, 0.1f, 0), "ring map: radius must be above 0 and at most 0.5, got 0.6");
        assertRefused(() -> Maps.ring(0.3f, 0.1f, Float.NaN), "ring map: softness must be from 0 to 1, got NaN");
        assertRefused(() -> Maps.halo(0.3f, 0), "halo map: width must be from 0.01 to 1, got 0.0");
        assertRefused(() -> Maps.noise(4, 9, 0), "noise map: octaves must be from 1 to 8, got 9");
        assertRefused(() -> Maps.cracks(0, 0), "cracks map: cells must be from 1 to 32, got 0");
        assertRefused(() -> Maps.caustics(33, 0), "caustics map: cells must be from 1 to 32, got 33");
        assertRefused(() -> Maps.flames(4, -1, 0), "flames map: rows must be from 1 to 16, got -1");
    }

    private interface Field {
        double at(int x, int y);
    }

    private static void assertRefused(Runnable call, String message) {
        assertThatIllegalArgumentException().isThrownBy(call::run).withMessage(message);
    }

    private static void assertClearBorders(Image map, int columns, int rows) {
        int width = map.width() / columns;
        int height = map.height() / rows;
        Field border = (x, y) -> (x + 1) % width < 2 || (y + 1) % height < 2 ? map.get(x, y, 3) : 0;
        assertThat(over(map, border).getMax()).isZero();
        assertThat(channel(map, 3).getMax()).isGreaterThan(0.7);
    }

    private static DoubleSummaryStatistics over(Image map, Field field) {
        return IntStream.range(0, map.width() * map.height())
                .mapToDouble(i -> field.at(i % map.width(), i / map.width()))
                .summaryStatistics();
    }

    private static DoubleSummaryStatistics channel(Image map, int channel) {
        return over(map, (x, y) -> map.get(x, y, channel));
    }

    private static double covariance(Image map, int a, int b) {
        return over(map, (x, y) -> (map.get(x, y, a) - 0.5) * (map.get(x, y, b) - 0.5))
                .getAverage();
    }

    /** How far right of the centre a channel, times the sign, is greatest. */
    private static double peak(Image map, int channel, int sign) {
        int middle = map.width() / 2;
        int best = IntStream.range(middle, map.width())
                .boxed()
                .max(Comparator.comparingInt(x -> sign * level(map, x, middle, channel)))
                .orElseThrow();
        return (best + 0.5) / map.width() - 0.5;
    }

    /** How much green differs between two rows or two columns. */
    private static double step(Image map, int a, int b, boolean rows) {
        return IntStream.range(0, map.width())
                .mapToDouble(i -> rows ? map.get(i, a, 1) - map.get(i, b, 1) : map.get(a, i, 1) - map.get(b, i, 1))
                .map(Math::abs)
                .sum();
    }

    private static int level(Image map, int x, int y, int channel) {
        return Math.round(255 * map.get(x, y, channel));
    }
}
