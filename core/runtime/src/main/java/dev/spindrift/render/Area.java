package dev.spindrift.render;

import dev.spindrift.gl.Rectangle;

/** A part of the viewport, which runs from -1 to 1 each way. It starts empty and grows. */
final class Area {
    private final Rectangle pixels = new Rectangle();
    private float left;
    private float bottom;
    private float right;
    private float top;

    Area() {
        clear();
    }

    void clear() {
        left = bottom = 1;
        right = top = -1;
    }

    void fill() {
        left = bottom = -1;
        right = top = 1;
    }

    void add(float x, float y) {
        left = Math.min(left, x);
        bottom = Math.min(bottom, y);
        right = Math.max(right, x);
        top = Math.max(top, y);
    }

    void add(Area other) {
        if (other.left <= other.right) {
            add(other.left, other.bottom);
            add(other.right, other.top);
        }
    }

    /** Its pixels in a viewport of a size, with a margin. The result is reused. */
    Rectangle pixels(int width, int height, int margin) {
        return pixels.set(
                pixel(left, width, -margin),
                pixel(bottom, height, -margin),
                pixel(right, width, margin + 1),
                pixel(top, height, margin + 1));
    }

    private static int pixel(float coordinate, int size, int margin) {
        return (int) Math.max(0, Math.min(size, (coordinate + 1) / 2 * size + margin));
    }
}
