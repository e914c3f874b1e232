package dev.spindrift.render;

import dev.spindrift.gl.Program;
import dev.spindrift.simulate.Box;
import org.joml.FrustumIntersection;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** The camera of one call, and what follows from its two matrices. */
final class Camera {
    final FrustumIntersection frustum = new FrustumIntersection();
    final Vector3f forward = new Vector3f();
    /** Whether nearer things have greater depth. */
    boolean reversed;
    /** Whether it shows the world's mirror image, as a projection with y down does. */
    boolean mirrored;

    private final Matrix4f view = new Matrix4f();
    private final Matrix4f projection = new Matrix4f();
    private final Matrix4f inverseView = new Matrix4f();
    private final Matrix4f inverseProjection = new Matrix4f();
    private final Matrix4f toClip = new Matrix4f();
    private final Matrix3f axes = new Matrix3f();
    private final Vector3f position = new Vector3f();
    private final Vector4f corner = new Vector4f();
    private boolean orthographic;

    /** Returns whether both matrices are finite and can be inverted. The eye, if given, stands in for the position. */
    boolean set(Matrix4fc newView, Matrix4fc newProjection, @Nullable Vector3fc eye) {
        view.set(newView).determineProperties().invert(inverseView);
        projection.set(newProjection).assume(0).invert(inverseProjection);
        frustum.set(projection.mul(view, toClip), false);
        orthographic = projection.m23() == 0;
        reversed = orthographic ? projection.m22() > 0 : projection.m32() > 0;
        float flipX = Math.signum(projection.m00());
        float flipY = Math.signum(projection.m11());
        mirrored = flipX * flipY * view.determinant3x3() < 0;
        inverseView.normalize3x3(axes).scale(flipX == 0 ? 1 : flipX, flipY == 0 ? 1 : flipY, 1);
        axes.getColumn(2, forward).negate();
        if (eye == null) {
            inverseView.getTranslation(position);
        } else {
            position.set(eye);
        }
        return toClip.isFinite() && inverseView.isFinite() && inverseProjection.isFinite() && position.isFinite();
    }

    /** Greater for what is farther along the view. */
    float depth(float x, float y, float z) {
        return forward.dot(x, y, z);
    }

    /** The part of the viewport that a square of this side covers at a point, at most 1. */
    float coverage(float side, float x, float y, float z) {
        float w = Math.max(toClip.transform(corner.set(x, y, z, 1)).w, 1e-6f);
        return Math.min(1, Math.abs(side * side * projection.m00() * projection.m11() / (4 * w * w)));
    }

    /** Widens an area to take in a box. */
    void cover(Box box, Area area) {
        for (int i = 0; i < 8; i++) {
            toClip.transform(box.corner(i, corner));
            if (!(corner.w > 1e-6f && corner.isFinite())) {
                area.fill();
                return;
            }
            area.add(corner.x / corner.w, corner.y / corner.w);
        }
    }

    void apply(Program program) {
        program.set("viewMatrix", view);
        program.set("projectionMatrix", projection);
        program.set("cameraPosition", position.x, position.y, position.z);
        program.set("orthographic", orthographic);
        program.set("sd_inverseView", inverseView);
        program.set("sd_inverseProjection", inverseProjection);
        program.set("sd_cameraAxes", axes);
    }
}
