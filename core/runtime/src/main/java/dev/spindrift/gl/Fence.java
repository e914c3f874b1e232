package dev.spindrift.gl;

import static org.lwjgl.opengl.GL33C.GL_SYNC_FLUSH_COMMANDS_BIT;
import static org.lwjgl.opengl.GL33C.GL_SYNC_GPU_COMMANDS_COMPLETE;
import static org.lwjgl.opengl.GL33C.GL_TIMEOUT_EXPIRED;
import static org.lwjgl.opengl.GL33C.glClientWaitSync;
import static org.lwjgl.opengl.GL33C.glDeleteSync;
import static org.lwjgl.opengl.GL33C.glFenceSync;

/** A mark in the GPU's work that can be asked after without waiting. */
public final class Fence implements Resource {
    private long sync;

    public void set() {
        close();
        sync = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    }

    /** The flush makes sure that the answer is yes some day, even for a host that never swaps buffers. */
    public boolean isPassed() {
        return glClientWaitSync(sync, GL_SYNC_FLUSH_COMMANDS_BIT, 0) != GL_TIMEOUT_EXPIRED;
    }

    @Override
    public void close() {
        if (sync != 0) {
            glDeleteSync(sync);
            sync = 0;
        }
    }
}
