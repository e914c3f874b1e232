package dev.spindrift.demo.stage;

import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A perspective camera that circles a target above the ground plane, y = 0. */
public final class OrbitCamera implements Camera {
    private static final float FIELD_OF_VIEW = (float) Math.toRadians(45);
    private static final float NEAR = 0.2f;
    private static final float FAR = 1000;
    private static final float MIN_DISTANCE = 1.5f;
    private static final float MAX_DISTANCE = 60;
    private static final float MAX_PITCH = 1.5f;
    private static final float MIN_EYE_HEIGHT = 0.3f;

    private final Vector3f target;
    private final Matrix4f view = new Matrix4f();
    private final Matrix4f projection = new Matrix4f();
    private float distance;
    private float yaw;
    private float pitch;

    /**
     * Places the camera.
     *
     * @param yaw radians about y; at 0 the camera is on the target's +z side, and at a quarter turn on its +x side
     * @param pitch radians above the target, limited so that the camera stays above the ground
     */
    public OrbitCamera(Vector3fc target, float distance, float yaw, float pitch) {
        this.target = new Vector3f(target);
        this.distance = distance;
        this.yaw = yaw;
        this.pitch = pitch;
        setAspect(16f / 9);
        place();
    }

    @Override
    public void setAspect(float aspect) {
        projection.setPerspective(FIELD_OF_VIEW, aspect, NEAR, FAR);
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
        Matrix4f eyeToWorld = view.invertAffine(new Matrix4f());
        Vector3f eye = eyeToWorld.getTranslation(new Vector3f());
        Vector3f ray = eyeToWorld.transformDirection(
                new Vector3f((2 * x - 1) / projection.m00(), (1 - 2 * y) / projection.m11(), -1));
        if (ray.y >= 0) {
            return false;
        }
        eye.fma(-eye.y / ray.y, ray, dest).y = 0;
        return true;
    }

    @Override
    public void drag(float dx, float dy) {
        yaw -= dx * 5;
        pitch += dy * 2.5f;
        place();
    }

    @Override
    public void zoom(float notches) {
        distance = org.joml.Math.clamp(MIN_DISTANCE, MAX_DISTANCE, distance * (float) Math.pow(0.9, notches));
        place();
    }

    private void place() {
        float lowest = org.joml.Math.safeAsin((MIN_EYE_HEIGHT - target.y) / distance);
        pitch = org.joml.Math.clamp(Math.max(lowest, -MAX_PITCH), MAX_PITCH, pitch);
        view.translation(0, 0, -distance).rotateX(pitch).rotateY(-yaw).translate(-target.x, -target.y, -target.z);
    }
}
