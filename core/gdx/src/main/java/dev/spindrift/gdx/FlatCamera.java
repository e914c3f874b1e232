package dev.spindrift.gdx;

import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector2f;

/**
 * The view and projection that a 2D batch's one matrix stands for. The batch's own depth range is not kept: it starts
 * at z = 0, and so would cut every mesh and every sphere of sparks in half.
 */
final class FlatCamera {
    final Matrix4f view = new Matrix4f();
    final Matrix4f projection = new Matrix4f();

    /** Returns false if the plane is squeezed to nothing, as under an actor of scale 0. */
    boolean set(Matrix4fc toClip) {
        if (Math.abs(toClip.m03()) + Math.abs(toClip.m13()) + Math.abs(toClip.m23()) > 0) {
            throw new IllegalArgumentException(
                    "render: a 2D batch's projection must be orthographic, got a perspective; pass the camera instead");
        }
        float determinant = toClip.m00() * toClip.m11() - toClip.m10() * toClip.m01();
        if (!(Math.abs(determinant) > 0)) {
            return false;
        }
        // The point that goes to (0, 0), by Cramer's rule.
        float x = (toClip.m10() * toClip.m31() - toClip.m11() * toClip.m30()) / determinant;
        float y = (toClip.m01() * toClip.m30() - toClip.m00() * toClip.m31()) / determinant;
        float roll = (float) Math.atan2(toClip.m10(), toClip.m00());
        float width = 2 / Vector2f.length(toClip.m00(), toClip.m10());

        // The eye is a picture's width above the plane, and sees as far below it.
        view.rotationZ(-roll).translate(-x, -y, -width);
        projection
                .identity()
                .m00(toClip.m00())
                .m01(toClip.m01())
                .m10(toClip.m10())
                .m11(toClip.m11());
        projection.rotateZ(roll).m22(-1 / width).m32(-1);
        return true;
    }
}
