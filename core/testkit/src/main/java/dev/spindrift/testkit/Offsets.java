package dev.spindrift.testkit;

import dev.spindrift.asset.Image;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/** Where each pixel sampled the scene, in viewport heights from its own position. Row 0 is the bottom. */
public final class Offsets {
    private static final double PIXEL_TOLERANCE = 0.25;
    private static final double RELATIVE_TOLERANCE = 0.01;

    private final Image coordinates;

    Offsets(Image coordinates) {
        this.coordinates = coordinates;
    }

    /** What a test expects of a pixel. */
    @FunctionalInterface
    public interface Reference {
        /** The offsets that add up at a place on the screen, from 0 to 1; or null to leave that pixel unchecked. */
        @Nullable
        List<? extends Vector2dc> at(double u, double v);
    }

    /** The offset of one pixel. */
    public Vector2d at(int x, int y) {
        double across = coordinates.get(x, y, 0) * (double) coordinates.width() - (x + 0.5);
        double up = coordinates.get(x, y, 1) * (double) coordinates.height() - (y + 0.5);
        return new Vector2d(across, up).div(coordinates.height());
    }

    /** The length of the longest offset. */
    public double peak() {
        int width = coordinates.width();
        return IntStream.range(0, width * coordinates.height())
                .mapToDouble(i -> at(i % width, i / width).length())
                .max()
                .orElseThrow();
    }

    /**
     * Fails unless each pixel is within a quarter of a pixel, plus 1% of its offsets' summed length, of their sum.
     * Samples are expected to stop half a pixel inside the viewport.
     */
    public void assertMatches(Reference reference) {
        int width = coordinates.width();
        int height = coordinates.height();
        int checked = 0;
        for (int i = 0; i < width * height; i++) {
            int x = i % width;
            int y = i / width;
            List<? extends Vector2dc> parts = reference.at((x + 0.5) / width, (y + 0.5) / height);
            if (parts != null) {
                Vector2d expected = new Vector2d();
                parts.forEach(expected::add);
                expected.mul(height).max(new Vector2d(-x, -y)).min(new Vector2d(width - 1 - x, height - 1 - y));
                double length = parts.stream().mapToDouble(Vector2dc::length).sum() * height;
                Vector2d actual = at(x, y).mul(height);
                if (!(actual.distance(expected) <= PIXEL_TOLERANCE + RELATIVE_TOLERANCE * length)) {
                    throw new AssertionError(String.format(
                            Locale.ROOT,
                            "pixel (%d, %d) sampled (%.2f, %.2f) pixels away, not (%.2f, %.2f)",
                            x,
                            y,
                            actual.x,
                            actual.y,
                            expected.x,
                            expected.y));
                }
                checked++;
            }
        }
        if (checked == 0) {
            throw new AssertionError("the reference left every pixel unchecked");
        }
    }
}
