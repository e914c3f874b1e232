package dev.spindrift.gl;

import static org.lwjgl.opengl.GL33C.GL_MAX_TEXTURE_BUFFER_SIZE;
import static org.lwjgl.opengl.GL33C.GL_MAX_TEXTURE_SIZE;
import static org.lwjgl.opengl.GL33C.GL_VERSION;
import static org.lwjgl.opengl.GL33C.glGetInteger;
import static org.lwjgl.opengl.GL33C.glGetString;

import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL45C;
import org.lwjgl.opengl.GLCapabilities;

/** The host's GL context: what it can do, and the thread that it is current on. */
public final class Context {
    final GLCapabilities capabilities;
    final int maxTextureSize;

    private final int maxBufferWords;
    private final Thread thread = Thread.currentThread();

    /** The context that is current now. */
    public Context() {
        capabilities = current();
        String version = glGetString(GL_VERSION);
        if (version == null) {
            throw new IllegalStateException("no OpenGL context is current on this thread; make yours current first");
        }
        if (!capabilities.OpenGL33) {
            throw new IllegalStateException(
                    "Spindrift needs OpenGL 3.3 or later, got " + version + "; ask for a 3.3 core context");
        }
        maxTextureSize = glGetInteger(GL_MAX_TEXTURE_SIZE);
        // A staging buffer has to hold it too.
        maxBufferWords = Math.min(glGetInteger(GL_MAX_TEXTURE_BUFFER_SIZE), 400_000_000);
    }

    private static GLCapabilities current() {
        try {
            return GL.getCapabilities();
        } catch (IllegalStateException | LinkageError e) {
            throw new IllegalStateException(
                    "no OpenGL context is current on this thread; make yours current"
                            + " and call GL.createCapabilities() first",
                    e);
        }
    }

    public int maxBufferWords() {
        return maxBufferWords;
    }

    /** Refuses a call that would reach GL with no context, which can crash the JVM. */
    public void requireCurrent(String call) {
        if (!thread.equals(Thread.currentThread())) {
            throw new IllegalStateException(
                    call + " must be called on the thread that made the renderer, \"" + thread.getName()
                            + "\", not on \"" + Thread.currentThread().getName() + "\"");
        }
        current();
    }

    boolean clipsDepthFromZero() {
        return (capabilities.OpenGL45 || capabilities.GL_ARB_clip_control)
                && Ask.integer(GL45C.GL_CLIP_DEPTH_MODE) == GL45C.GL_ZERO_TO_ONE;
    }
}
