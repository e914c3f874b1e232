package dev.spindrift.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FloatMathTest {
    @Test
    void sineIsWithinItsStatedErrorAndItsRange() {
        assertThat(worst(-0.5, 0.5, t -> FloatMath.sineOfTurns((float) t) - Math.sin(2 * Math.PI * t)))
                .isLessThan(5e-7);
        assertThat(worst(-100, 100, x -> Op.SIN.apply((float) x, 0, 0) - Math.sin(x)))
                .isLessThan(2e-5);
        assertThat(worst(0.249, 0.251, t -> FloatMath.sineOfTurns((float) t)))
                .isLessThanOrEqualTo(Evaluator.unknown().sin().node().range().high());
    }

    @Test
    void powersAndLogarithmsAreGoodToAFewBits() {
        assertThat(worst(-126, 126, x -> FloatMath.exp2((float) x) / Math.pow(2, x) - 1))
                .isLessThan(3e-7);
        assertThat(worst(0.25, 4, x -> FloatMath.log2((float) x) - Math.log(x) / Math.log(2)))
                .isLessThan(3e-7);
        assertThat(worst(-126, 126, x -> FloatMath.log2((float) Math.pow(2, x)) - x))
                .isLessThan(1e-5);
    }

    @Test
    void wholePowersOfTwoAreExact() {
        for (int i = -126; i <= 126; i++) {
            assertThat(FloatMath.exp2(i)).isEqualTo(Math.scalb(1f, i));
            assertThat(FloatMath.log2(Math.scalb(1f, i))).isEqualTo(i);
        }
    }

    @Test
    void lessAgreesWithTheOperatorAtTheExtremes() {
        float[] values = {
            -Float.MAX_VALUE, -1, -Float.MIN_VALUE, -0f, 0, Float.MIN_VALUE, 1, Math.nextUp(1f), Float.MAX_VALUE
        };
        for (float a : values) {
            for (float b : values) {
                assertThat(FloatMath.less(a, b)).as("%s < %s", a, b).isEqualTo(a < b ? 1 : 0);
            }
        }
    }

    @Test
    void hashesOfNeighboursAreUniformAndUnrelated() {
        int[] counts = new int[100];
        for (int i = 0; i < 100_000; i++) {
            counts[(int) (FloatMath.hash(i, 1, 2) * 10) * 10 + (int) (FloatMath.hash(i + 1, 1, 2) * 10)]++;
        }
        assertThat(Arrays.stream(counts)
                        .mapToDouble(n -> (n - 1000.0) * (n - 1000) / 1000)
                        .sum())
                .isLessThan(160);
        assertThat(FloatMath.hash(-0f, -0f, -0f)).isEqualTo(FloatMath.hash(0, 0, 0));
    }

    private static double worst(double from, double to, DoubleUnaryOperator error) {
        return IntStream.rangeClosed(0, 200_000)
                .mapToDouble(i -> Math.abs(error.applyAsDouble((float) (from + (to - from) * i / 200_000))))
                .max()
                .orElseThrow();
    }
}
