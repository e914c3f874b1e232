package dev.spindrift.gl;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLE_STRIP;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glDrawArraysInstanced;
import static org.lwjgl.opengl.GL33C.glDrawElementsInstanced;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glVertexAttribPointer;

import dev.spindrift.asset.Mesh;
import java.util.Arrays;
import org.lwjgl.opengl.GL43C;

/**
 * What one instance of a draw is made of: a strip whose shader makes its own vertices, or copies of a mesh. Some
 * drivers spend more on starting an instance than on the four vertices of a quad.
 */
public final class Geometry implements Resource {
    private static final int VERTICES_TO_FILL = 256;

    private final int vertexArray = glGenVertexArrays();
    private final int[] buffers = new int[5];
    private final int count;
    private final int copies;

    /** A strip of so many vertices. */
    public Geometry(int vertices) {
        count = vertices;
        copies = 1;
    }

    public Geometry(Mesh mesh) {
        float[] positions = mesh.positions();
        int vertices = positions.length / 3;
        copies = Math.max(1, VERTICES_TO_FILL / vertices);
        float[] copyNumbers = new float[vertices * copies];
        for (int copy = 0; copy < copies; copy++) {
            Arrays.fill(copyNumbers, copy * vertices, (copy + 1) * vertices, copy);
        }
        glGenBuffers(buffers);
        glBindVertexArray(vertexArray);
        float[][] attributes = {repeated(positions), repeated(mesh.normals()), repeated(mesh.uvs()), copyNumbers};
        for (int i = 0; i < attributes.length; i++) {
            glBindBuffer(GL_ARRAY_BUFFER, buffers[i]);
            glBufferData(GL_ARRAY_BUFFER, attributes[i], GL_STATIC_DRAW);
            glVertexAttribPointer(i, attributes[i].length / copyNumbers.length, GL_FLOAT, false, 0, 0);
            glEnableVertexAttribArray(i);
        }
        int[] indices = mesh.indices();
        count = indices.length * copies;
        int[] all = new int[count];
        Arrays.setAll(all, i -> indices[i % indices.length] + i / indices.length * vertices);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[attributes.length]);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, all, GL_STATIC_DRAW);
    }

    private float[] repeated(float[] values) {
        float[] all = new float[values.length * copies];
        for (int copy = 0; copy < copies; copy++) {
            System.arraycopy(values, 0, all, copy * values.length, values.length);
        }
        return all;
    }

    /** The particles in one instance. */
    public int copies() {
        return copies;
    }

    /** The indices, or a strip's vertices, in one instance. */
    public int count() {
        return count;
    }

    /** Draws enough instances for so many particles. The shader skips the copies that are left over. */
    public void draw(int particles) {
        glBindVertexArray(vertexArray);
        if (buffers[0] == 0) {
            glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, count, particles);
        } else {
            int needed = count / copies * Math.min(copies, particles);
            glDrawElementsInstanced(GL_TRIANGLES, needed, GL_UNSIGNED_INT, 0, (particles + copies - 1) / copies);
        }
    }

    /** Draws by a command that the GPU has written. */
    public void draw(WordBuffer command, StorageBindings bindings) {
        bindings.bindIndirect(command);
        glBindVertexArray(vertexArray);
        if (buffers[0] == 0) {
            GL43C.glDrawArraysIndirect(GL_TRIANGLE_STRIP, 0);
        } else {
            GL43C.glDrawElementsIndirect(GL_TRIANGLES, GL_UNSIGNED_INT, 0);
        }
    }

    @Override
    public void close() {
        glDeleteVertexArrays(vertexArray);
        glDeleteBuffers(buffers);
    }
}
