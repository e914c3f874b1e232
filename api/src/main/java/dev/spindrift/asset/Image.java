package dev.spindrift.asset;

import dev.spindrift.check.Checks;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import org.joml.Vector4f;

/** Immutable RGBA pixels, 8-bit or float, in rows from the bottom of the picture up. */
public final class Image {
    /** The greatest width or height. */
    public static final int MAX_SIZE = 16_384;

    private final int width;
    private final int height;
    private final boolean floats;
    private final ByteBuffer pixels;

    private Image(int width, int height, boolean floats, int channelsGiven) {
        long bytes = 4L * width * height * (floats ? Float.BYTES : 1);
        Checks.require(
                Math.min(width, height) >= 1 && Math.max(width, height) <= MAX_SIZE && bytes <= 1 << 30,
                "an image must be 1 to %d pixels each way and at most 1 GiB, got %dx%d",
                MAX_SIZE,
                width,
                height);
        Checks.require(
                channelsGiven == 4 * width * height,
                "a %dx%d image needs %d values, 4 a pixel, got %d",
                width,
                height,
                4 * width * height,
                channelsGiven);
        Checks.fitsHeap("a " + width + "x" + height + " image", bytes);
        this.width = width;
        this.height = height;
        this.floats = floats;
        pixels = ByteBuffer.allocate((int) bytes).order(ByteOrder.nativeOrder());
    }

    /** Gives the colour of each pixel. */
    @FunctionalInterface
    public interface Painter {
        /**
         * Sets {@code color} for the pixel whose centre is at (u, v). Both run from 0 to 1, and v = 0 is the bottom.
         */
        void paint(float u, float v, Vector4f color);
    }

    /** Copies 8-bit pixels. */
    public static Image ofBytes(int width, int height, byte[] rgba) {
        Image image = new Image(width, height, false, rgba.length);
        image.pixels.put(0, rgba);
        return image;
    }

    /** Copies float pixels, where 1 is full. */
    public static Image ofFloats(int width, int height, float[] rgba) {
        Image image = new Image(width, height, true, rgba.length);
        image.pixels.asFloatBuffer().put(rgba);
        return image;
    }

    /** Paints 8-bit pixels; channels are held to 0..1. */
    public static Image paint(int width, int height, Painter painter) {
        Image image = new Image(width, height, false, 4 * width * height);
        Vector4f color = new Vector4f();
        for (int i = 0; i < width * height; i++) {
            int row = i / width;
            painter.paint((i % width + 0.5f) / width, (row + 0.5f) / height, color.set(0, 0, 0, 1));
            for (int channel = 0; channel < 4; channel++) {
                image.pixels.put(4 * i + channel, (byte)
                        Math.round(255 * Math.min(1, Math.max(0, color.get(channel)))));
            }
        }
        return image;
    }

    /** In pixels. */
    public int width() {
        return width;
    }

    /** In pixels. */
    public int height() {
        return height;
    }

    /** Whether each channel is a float, and not a byte. */
    public boolean hasFloats() {
        return floats;
    }

    /** One channel, 0 to 3, of a pixel, where 1 is full. Row 0 is the bottom. */
    public float get(int x, int y, int channel) {
        int index = 4 * (Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width)) + channel;
        return floats ? pixels.getFloat(index * Float.BYTES) : (pixels.get(index) & 0xff) / 255f;
    }

    /** A read-only view of all the pixels. */
    public ByteBuffer pixels() {
        return pixels.asReadOnlyBuffer().order(ByteOrder.nativeOrder());
    }
}
