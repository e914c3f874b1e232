package dev.spindrift.demo.stage;

import dev.spindrift.headless.DepthFormat;
import dev.spindrift.headless.Framebuffer;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.lwjgl.opengl.GL33C;

/** The depth of still scenery as the sun sees it, drawn once. */
final class ShadowMap implements AutoCloseable {
    private static final int SIZE = 2048;

    /** Half the width, and the height, of the box about the origin in which shadows are cast. */
    private static final float REACH = 30;

    private static final float HEIGHT = 13;

    private final Framebuffer target =
            Framebuffer.builder(SIZE, SIZE).depthTexture(DepthFormat.DEPTH24).build();
    private final Matrix4f worldToClip;

    ShadowMap(Mesh casters, Vector3fc sunDirection) {
        Matrix4f view = new Matrix4f().lookAlong(sunDirection.negate(new Vector3f()), new Vector3f(0, 1, 0));
        Vector3f min = new Vector3f();
        Vector3f max = new Vector3f();
        view.transformAab(-REACH, 0, -REACH, REACH, HEIGHT, REACH, min, max);
        worldToClip =
                new Matrix4f().ortho(min.x, max.x, min.y, max.y, -max.z, -min.z).mul(view);

        Target found = new Target();
        found.remember();
        target.bind();
        GL33C.glEnable(GL33C.GL_DEPTH_TEST);
        try (Program program = new Program("world", "shadow")) {
            program.use().set("worldToClip", worldToClip);
            casters.draw();
        }
        GL33C.glDisable(GL33C.GL_DEPTH_TEST);
        found.bind();

        GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, target.depthTexture());
        GL33C.glTexParameteri(GL33C.GL_TEXTURE_2D, GL33C.GL_TEXTURE_COMPARE_MODE, GL33C.GL_COMPARE_REF_TO_TEXTURE);
        GL33C.glTexParameteri(GL33C.GL_TEXTURE_2D, GL33C.GL_TEXTURE_MIN_FILTER, GL33C.GL_LINEAR);
        GL33C.glTexParameteri(GL33C.GL_TEXTURE_2D, GL33C.GL_TEXTURE_MAG_FILTER, GL33C.GL_LINEAR);
    }

    void apply(Program program, int unit) {
        program.set("worldToShadow", worldToClip).texture("shadowMap", unit, target.depthTexture());
    }

    @Override
    public void close() {
        target.close();
    }
}
