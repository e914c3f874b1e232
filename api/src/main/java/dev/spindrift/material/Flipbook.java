package dev.spindrift.material;

import dev.spindrift.check.Checks;
import dev.spindrift.value.Particle;
import dev.spindrift.value.Scalar;
import dev.spindrift.value.Values;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The frames of an animation, within one texture.
 *
 * @param regions the frames, in order
 */
public record Flipbook(List<Region> regions) {
    /** Checks and copies the frames. */
    public Flipbook {
        Checks.require(!regions.isEmpty(), "a flipbook needs at least 1 frame");
        regions = List.copyOf(regions);
    }

    /**
     * A rectangle, in parts of a whole picture measured from its bottom left corner.
     *
     * @param x its left edge
     * @param y its bottom edge
     * @param width above 0
     * @param height above 0
     */
    public record Rectangle(float x, float y, float width, float height) {
        /** The whole picture. */
        public static final Rectangle ALL = new Rectangle(0, 0, 1, 1);

        /** Checks the size. */
        public Rectangle {
            Checks.require(
                    width > 0 && height > 0 && Float.isFinite(x + y + width + height),
                    "a frame's rectangle must be finite, with a size above 0, got %s by %s at (%s, %s)",
                    width,
                    height,
                    x,
                    y);
        }

        /** A rectangle as atlas files give it: in pixels, from the top left corner of a picture of the given size. */
        public static Rectangle pixels(int left, int top, int width, int height, int ofWidth, int ofHeight) {
            float w = ofWidth;
            float h = ofHeight;
            return new Rectangle(left / w, (ofHeight - top - height) / h, width / w, height / h);
        }
    }

    /** How a packer has turned a frame to fit it in. */
    public enum Turn {
        /** It is upright. */
        NONE,
        /** Its top is at the right. */
        CLOCKWISE,
        /** Its top is at the left, as libGDX packs it. */
        ANTICLOCKWISE
    }

    /**
     * One frame of a packed atlas.
     *
     * @param packed where it lies in the texture
     * @param kept the part of the original frame that trimming left; the rest is clear
     * @param turn how it was turned
     */
    public record Region(Rectangle packed, Rectangle kept, Turn turn) {}

    /** Frames in rows, read from the top left as text is. */
    public static Flipbook grid(int columns, int rows) {
        Checks.require(
                Math.min(columns, rows) >= 1 && Math.max(columns, rows) <= 256,
                "a flipbook's grid must have 1 to 256 columns and rows, got %dx%d",
                columns,
                rows);
        return new Flipbook(IntStream.range(0, columns * rows)
                .mapToObj(i -> Rectangle.pixels(i % columns, i / columns, 1, 1, columns, rows))
                .map(cell -> new Region(cell, Rectangle.ALL, Turn.NONE))
                .toList());
    }

    /** Shows each frame once from birth to death. */
    public Animation overLife() {
        return at(Particle.life().mul(regions.size()).min(regions.size() - 1));
    }

    /** Loops at so many frames a second of the particle's age. */
    public Animation byAge(float framesPerSecond) {
        return at(Particle.age().mul(framesPerSecond));
    }

    /** Shows one frame, picked at random. */
    public Animation atRandom() {
        return at(Values.random(0, regions.size()).floor());
    }

    /** Shows the frame that an expression gives, a stream for one, counting from 0 and wrapping round. */
    public Animation at(Scalar frame) {
        return new Animation(this, frame, false);
    }

    /**
     * A flipbook and the frame of it to show.
     *
     * @param flipbook the frames
     * @param frame which to show
     * @param blends whether a fractional frame fades into the next
     */
    public record Animation(Flipbook flipbook, Scalar frame, boolean blends) {
        /** The same, with each frame fading into the next. */
        public Animation blended() {
            return new Animation(flipbook, frame, true);
        }
    }
}
