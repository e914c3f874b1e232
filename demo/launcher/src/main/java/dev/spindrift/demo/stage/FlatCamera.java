package dev.spindrift.demo.stage;

import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/** An orthographic camera that faces the plane z = 0, with x to the right and y up. A drag pans it. */
public final class FlatCamera implements Camera {
    private static final float MAX_ZOOM = 8;

    private final Matrix4f view = new Matrix4f();
    private final Matrix4f projection = new Matrix4f();
    private final float fullHeight;
    private float centerX;
    private float centerY;
    private float height;
    private float aspect = 16f / 9;

    /** Shows this height of the world about a centre, and as far as that height in front of the plane and behind. */
    public FlatCamera(float centerX, float centerY, float height) {
        this.centerX = centerX;
        this.centerY = centerY;
        this.height = height;
        fullHeight = height;
        place();
    }

    @Override
    public void setAspect(float aspect) {
        this.aspect = aspect;
        place();
    }

    @Override
    public Matrix4fc view() {
        return view;
    }

    @Override
    public Matrix4fc projection() {
        return projection;
    }

    @Override
    public boolean pick(float x, float y, Vector3f dest) {
        dest.set(centerX + (x - 0.5f) * height * aspect, centerY + (0.5f - y) * height, 0);
        return true;
    }

    @Override
    public void drag(float dx, float dy) {
        centerX -= dx * height * aspect;
        centerY += dy * height;
        place();
    }

    @Override
    public void zoom(float notches) {
        height = org.joml.Math.clamp(fullHeight / MAX_ZOOM, fullHeight * 2, height * (float) Math.pow(0.9, notches));
        place();
    }

    private void place() {
        view.translation(-centerX, -centerY, -fullHeight);
        projection.setOrthoSymmetric(height * aspect, height, 0, 2 * fullHeight);
    }
}
