package dev.spindrift.demo.stage;

import org.joml.Matrix4fc;
import org.joml.Vector3f;

/** A point of view that a pointer can steer. Picture positions run from (0, 0) at the top left to (1, 1). */
public interface Camera {
    /** Sets the picture's width over its height. */
    void setAspect(float aspect);

    /** Returns the world-to-eye matrix, which the camera reuses. */
    Matrix4fc view();

    /** Returns the eye-to-clip matrix, which the camera reuses. */
    Matrix4fc projection();

    /** Finds the point of the playing surface seen at a picture position; false, with dest untouched, if none is. */
    boolean pick(float x, float y, Vector3f dest);

    /** Follows a drag of this much of the picture's width and height. */
    void drag(float dx, float dy);

    /** Moves closer by this many notches of a mouse wheel, or away if negative. */
    void zoom(float notches);
}
