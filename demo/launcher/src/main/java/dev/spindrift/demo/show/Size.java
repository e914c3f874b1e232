package dev.spindrift.demo.show;

import dev.spindrift.asset.Image;
import dev.spindrift.check.Checks;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The size of a picture.
 *
 * @param width in pixels
 * @param height in pixels
 */
public record Size(int width, int height) {
    /** The size of the window and of pictures, unless another is asked for. */
    public static final Size USUAL = new Size(1280, 720);

    private static final int LARGEST_SQUARE = 8192;
    private static final int MOST_MULTISAMPLED = 3840 * 2160;
    private static final Pattern FORM = Pattern.compile("(\\d{1,9})\\s*[xX\u00d7]\\s*(\\d{1,9})");

    /** Refuses what is too large to draw. */
    public Size {
        Checks.require(
                Math.min(width, height) >= 1
                        && Math.max(width, height) <= Image.MAX_SIZE
                        && width * height <= LARGEST_SQUARE * LARGEST_SQUARE,
                "--size must be 1 to %d pixels a side and at most %dx%<d in area, got %dx%d",
                Image.MAX_SIZE,
                LARGEST_SQUARE,
                width,
                height);
    }

    /** Reads a size such as {@code 1280x720}. */
    public static Size parse(String text) {
        Matcher sides = FORM.matcher(text.strip());
        Checks.require(
                sides.matches(),
                "--size must be WxH, as in 1280x720, with 1 to %d pixels a side, got \"%s\"",
                Image.MAX_SIZE,
                text);
        return new Size(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
    }

    /** Multisampling a larger picture would take gigabytes. */
    int samples() {
        return width * height <= MOST_MULTISAMPLED ? 4 : 1;
    }
}
