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
import org.lwjgl.opengl.GL43C;

/** What one instance of a draw is made of: a mesh, or a strip whose shader makes its own vertices. */
public final class Geometry implements Resource {
    private final int vertexArray = glGenVertexArrays();
    private final int[] buffers = new int[4];
    private final int[] commandWords = new int[5];
    private final int count;

    /** A strip of so many vertices. */
    public Geometry(int vertices) {
        count = vertices;
    }

    public Geometry(Mesh mesh) {
        glGenBuffers(buffers);
        glBindVertexArray(vertexArray);
        float[][] attributes = {mesh.positions(), mesh.normals(), mesh.uvs()};
        for (int i = 0; i < attributes.length; i++) {
            glBindBuffer(GL_ARRAY_BUFFER, buffers[i]);
            glBufferData(GL_ARRAY_BUFFER, attributes[i], GL_STATIC_DRAW);
            glVertexAttribPointer(i, i < 2 ? 3 : 2, GL_FLOAT, false, 0, 0);
            glEnableVertexAttribArray(i);
        }
        int[] indices = mesh.indices();
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[3]);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices, GL_STATIC_DRAW);
        count = indices.length;
    }

    public void draw(int instances) {
        glBindVertexArray(vertexArray);
        if (buffers[0] == 0) {
            glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, count, instances);
        } else {
            glDrawElementsInstanced(GL_TRIANGLES, count, GL_UNSIGNED_INT, 0, instances);
        }
    }

    /** Draws as many instances as the first word of a buffer says, through a buffer for the command. */
    public void drawCounted(WordBuffer counted, WordBuffer command, StorageBindings bindings) {
        commandWords[0] = count;
        command.set(commandWords);
        counted.copy(0, command, 1, 1);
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
