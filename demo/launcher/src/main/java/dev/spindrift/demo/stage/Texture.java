package dev.spindrift.demo.stage;

import java.nio.ByteBuffer;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.MemoryUtil;

/** A mipmapped RGBA8 image on the GPU. */
final class Texture implements AutoCloseable {
    private final int name = GL33C.glGenTextures();

    /** Uploads four bytes a pixel, bottom row first, with a GL wrap mode. */
    Texture(int width, int height, byte[] rgba, int wrap) {
        ByteBuffer pixels = MemoryUtil.memAlloc(rgba.length).put(0, rgba);
        GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, name);
        GL33C.glTexImage2D(
                GL33C.GL_TEXTURE_2D,
                0,
                GL33C.GL_RGBA8,
                width,
                height,
                0,
                GL33C.GL_RGBA,
                GL33C.GL_UNSIGNED_BYTE,
                pixels);
        MemoryUtil.memFree(pixels);
        GL33C.glGenerateMipmap(GL33C.GL_TEXTURE_2D);
        GL33C.glTexParameteri(GL33C.GL_TEXTURE_2D, GL33C.GL_TEXTURE_MIN_FILTER, GL33C.GL_LINEAR_MIPMAP_LINEAR);
        GL33C.glTexParameteri(GL33C.GL_TEXTURE_2D, GL33C.GL_TEXTURE_WRAP_S, wrap);
        GL33C.glTexParameteri(GL33C.GL_TEXTURE_2D, GL33C.GL_TEXTURE_WRAP_T, wrap);
    }

    int name() {
        return name;
    }

    @Override
    public void close() {
        GL33C.glDeleteTextures(name);
    }
}
