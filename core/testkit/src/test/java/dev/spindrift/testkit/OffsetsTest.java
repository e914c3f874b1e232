package dev.spindrift.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.spindrift.asset.Image;
import java.util.List;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;

class OffsetsTest {
    /** Each pixel of a picture of 20 by 10 has sampled 2 pixels to its right, as far as the edge. */
    private static Offsets shifted() {
        float[] rgba = new float[4 * 200];
        for (int i = 0; i < 200; i++) {
            int row = i / 20;
            rgba[4 * i] = (Math.min(i % 20 + 2, 19) + 0.5f) / 20;
            rgba[4 * i + 1] = (row + 0.5f) / 10;
        }
        return new Offsets(Image.ofFloats(20, 10, rgba));
    }

    @Test
    void offsetsAreInViewportHeights() {
        assertThat(shifted().at(3, 4).distance(0.2, 0)).isLessThan(1e-6);
        assertThat(shifted().peak()).isCloseTo(0.2, within(1e-6));
    }

    @Test
    void aReferenceMatchesOnlyWithinAQuarterOfAPixel() {
        shifted().assertMatches((u, v) -> List.of(new Vector2d(0.1, 0), new Vector2d(0.12, 0)));
        assertThatThrownBy(() -> shifted().assertMatches((u, v) -> List.of(new Vector2d(0.23, 0))))
                .hasMessage("pixel (0, 0) sampled (2.00, 0.00) pixels away, not (2.30, 0.00)");
    }

    @Test
    void aReferenceThatChecksNothingFails() {
        assertThatThrownBy(() -> shifted().assertMatches((u, v) -> null)).hasMessageContaining("unchecked");
    }
}
