package dev.spindrift.gl;

import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindBufferBase;
import static org.lwjgl.opengl.GL33C.glBindBufferRange;
import static org.lwjgl.opengl.GL43C.GL_DRAW_INDIRECT_BUFFER;
import static org.lwjgl.opengl.GL43C.GL_DRAW_INDIRECT_BUFFER_BINDING;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER_BINDING;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER_SIZE;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER_START;

/** Binds storage and indirect buffers. What the host had there is noted only in frames that use them. */
public final class StorageBindings {
    private static final int COUNT = 8;

    private final int[] buffers = new int[COUNT];
    private final long[] starts = new long[COUNT];
    private final long[] sizes = new long[COUNT];
    private int general;
    private int indirect;
    private boolean saved;

    StorageBindings() {}

    public void bind(int index, WordBuffer buffer) {
        save();
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, index, buffer.name());
    }

    void bindIndirect(WordBuffer buffer) {
        save();
        glBindBuffer(GL_DRAW_INDIRECT_BUFFER, buffer.name());
    }

    private void save() {
        if (!saved) {
            saved = true;
            general = Ask.integer(GL_SHADER_STORAGE_BUFFER_BINDING);
            indirect = Ask.integer(GL_DRAW_INDIRECT_BUFFER_BINDING);
            for (int i = 0; i < COUNT; i++) {
                buffers[i] = Ask.integer(GL_SHADER_STORAGE_BUFFER_BINDING, i);
                starts[i] = Ask.large(GL_SHADER_STORAGE_BUFFER_START, i);
                sizes[i] = Ask.large(GL_SHADER_STORAGE_BUFFER_SIZE, i);
            }
        }
    }

    void restore() {
        if (saved) {
            saved = false;
            for (int i = 0; i < COUNT; i++) {
                if (buffers[i] == 0 || sizes[i] == 0) {
                    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, i, buffers[i]);
                } else {
                    glBindBufferRange(GL_SHADER_STORAGE_BUFFER, i, buffers[i], starts[i], sizes[i]);
                }
            }
            glBindBuffer(GL_SHADER_STORAGE_BUFFER, general);
            glBindBuffer(GL_DRAW_INDIRECT_BUFFER, indirect);
        }
    }
}
