package dev.spindrift.demo.gui;

import org.lwjgl.nuklear.NkRect;

/**
 * A rectangle, in pixels from the top left.
 *
 * @param x its left edge
 * @param y its top edge
 * @param width its width
 * @param height its height
 */
public record Area(float x, float y, float width, float height) {
    /** Whether a point is inside. */
    public boolean contains(float pointX, float pointY) {
        return pointX >= x && pointX < right() && pointY >= y && pointY < bottom();
    }

    /** Its right edge. */
    public float right() {
        return x + width;
    }

    /** Its bottom edge. */
    public float bottom() {
        return y + height;
    }

    /** The same with margins taken off both sides, and off the top and the bottom. */
    public Area inset(float sides, float ends) {
        return new Area(x + sides, y + ends, width - 2 * sides, height - 2 * ends);
    }

    NkRect into(NkRect rect) {
        return rect.set(x, y, width, height);
    }
}
