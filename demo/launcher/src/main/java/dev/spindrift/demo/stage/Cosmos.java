package dev.spindrift.demo.stage;

import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/** Deep space: stars in every direction, and no ground. It writes no depth. */
public final class Cosmos implements Backdrop {
    private final Program program = new Program("screen", "cosmos");
    private final Mesh screen = Mesh.screen();
    private final Matrix4f clipToRay = new Matrix4f();

    @Override
    public void draw(Matrix4fc view, Matrix4fc projection) {
        projection.mul(clipToRay.set(view).setTranslation(0, 0, 0), clipToRay).invert();
        program.use().set("clipToRay", clipToRay);
        screen.draw();
    }

    @Override
    public void close() {
        program.close();
        screen.close();
    }
}
