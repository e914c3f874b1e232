package dev.spindrift.demo.gui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TaperTest {
    @Test
    void aNarrowRangeIsEven() {
        assertThat(Taper.of(-0.1f, 0.1f, 0.04f).value(0.75f)).isEqualTo(0.05f);
    }

    @Test
    void aWideRangeGivesEachPowerOfTenTheSameTravel() {
        Taper taper = Taper.of(0.01f, 1000, 1);
        assertThat(taper.travel(1000) - taper.travel(100)).isCloseTo(taper.travel(10) - taper.travel(1), within(0.01f));
    }

    @ParameterizedTest
    @CsvSource({"0, 2000000, 24000", "-10000, 10000, 0", "0.05, 60, 1.5", "0, 1, 0"})
    void theEndsAreReachedAndAValueSitsWhereItWasPicked(float low, float high, float usual) {
        Taper taper = Taper.of(low, high, usual);
        assertThat(taper.value(-0.2f)).isEqualTo(low);
        assertThat(taper.value(1)).isEqualTo(high);
        for (float travel = 0.05f; travel < 1; travel += 0.1f) {
            assertThat(taper.travel(taper.value(travel))).isCloseTo(travel, within(0.006f));
        }
    }
}
