package dev.spindrift.demo.window;

import org.joml.Vector3f;

/** Tells clicks from drags. Positions are in pixels, within a picture of a width and a height. */
public final class Pointer {
    /** How far a hand may slip during a click. */
    private static final double SLIP = 4;

    private final Controls controls;
    private double anchorX;
    private double anchorY;
    private boolean down;
    private boolean dragging;

    /** Makes one that acts on these controls. */
    public Pointer(Controls controls) {
        this.controls = controls;
    }

    /** The button has gone down. */
    public void press(double x, double y) {
        anchorX = x;
        anchorY = y;
        down = true;
        dragging = false;
    }

    /** The pointer has moved. */
    public void move(double x, double y, int width, int height) {
        if (down && (dragging || Math.hypot(x - anchorX, y - anchorY) > SLIP)) {
            controls.camera().drag((float) (x - anchorX) / width, (float) (y - anchorY) / height);
            anchorX = x;
            anchorY = y;
            dragging = true;
        }
    }

    /** The button has gone up. */
    public void release(int width, int height) {
        Vector3f point = new Vector3f();
        if (down && !dragging && controls.camera().pick((float) anchorX / width, (float) anchorY / height, point)) {
            controls.clicked(point);
        }
        down = false;
    }
}
