package dev.spindrift.gl;

import static org.lwjgl.opengl.GL33C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glScissor;

/** Pixels from (left, bottom) up to but not including (right, top). */
public final class Rectangle {
    int left;
    int bottom;
    int right;
    int top;

    public Rectangle set(int newLeft, int newBottom, int newRight, int newTop) {
        left = newLeft;
        bottom = newBottom;
        right = newRight;
        top = newTop;
        return this;
    }

    Rectangle set(Rectangle other) {
        return set(other.left, other.bottom, other.right, other.top);
    }

    Rectangle shift(int x, int y) {
        return set(left + x, bottom + y, right + x, top + y);
    }

    Rectangle intersect(int otherLeft, int otherBottom, int otherRight, int otherTop) {
        return set(
                Math.max(left, otherLeft),
                Math.max(bottom, otherBottom),
                Math.min(right, otherRight),
                Math.min(top, otherTop));
    }

    void scissor() {
        glEnable(GL_SCISSOR_TEST);
        glScissor(left, bottom, Math.max(0, right - left), Math.max(0, top - bottom));
    }
}
