package dev.spindrift.demo.stage;

import org.joml.Vector3fc;
import org.lwjgl.opengl.GL33C;

/** Draws the edges of boxes over the bound framebuffer. */
public final class Wireframe implements AutoCloseable {
    private final Program program = new Program("box", "box");
    private final int noVertices = GL33C.glGenVertexArrays();

    /** Draws a box between two corners in the world. */
    public void draw(Camera camera, Vector3fc low, Vector3fc high) {
        program.use().set("view", camera.view()).set("projection", camera.projection());
        program.set("low", low).set("high", high);
        GL33C.glBindVertexArray(noVertices);
        GL33C.glDrawArrays(GL33C.GL_LINES, 0, 24);
    }

    @Override
    public void close() {
        program.close();
        GL33C.glDeleteVertexArrays(noVertices);
    }
}
