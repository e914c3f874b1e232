package dev.spindrift.demo.stage;

import org.joml.Vector3f;
import org.lwjgl.opengl.GL33C;

/** Triangles on the GPU. A vertex is a position, a normal, and a linear colour with its gloss. */
final class Mesh implements AutoCloseable {
    static final int VERTEX_FLOATS = 10;

    private final int array = GL33C.glGenVertexArrays();
    private final int buffer = GL33C.glGenBuffers();
    private final int count;

    Mesh(float[] vertices) {
        count = vertices.length / VERTEX_FLOATS;
        GL33C.glBindVertexArray(array);
        GL33C.glBindBuffer(GL33C.GL_ARRAY_BUFFER, buffer);
        GL33C.glBufferData(GL33C.GL_ARRAY_BUFFER, vertices, GL33C.GL_STATIC_DRAW);
        for (int attribute = 0; attribute < 3; attribute++) {
            GL33C.glEnableVertexAttribArray(attribute);
            GL33C.glVertexAttribPointer(
                    attribute,
                    attribute == 2 ? 4 : 3,
                    GL33C.GL_FLOAT,
                    false,
                    VERTEX_FLOATS * Float.BYTES,
                    attribute * 3L * Float.BYTES);
        }
    }

    /** Makes one triangle that covers clip space, for {@code screen.vert.glsl}. */
    static Mesh screen() {
        return new MeshBuilder()
                .triangle(new Vector3f(-1, -1, 0), new Vector3f(3, -1, 0), new Vector3f(-1, 3, 0))
                .build();
    }

    void draw() {
        GL33C.glBindVertexArray(array);
        GL33C.glDrawArrays(GL33C.GL_TRIANGLES, 0, count);
    }

    @Override
    public void close() {
        GL33C.glDeleteVertexArrays(array);
        GL33C.glDeleteBuffers(buffer);
    }
}
