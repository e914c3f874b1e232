package dev.spindrift.gl;

import static org.lwjgl.opengl.GL33C.GL_COPY_WRITE_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_DYNAMIC_DRAW;
import static org.lwjgl.opengl.GL33C.GL_R32F;
import static org.lwjgl.opengl.GL33C.GL_R32I;
import static org.lwjgl.opengl.GL33C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL33C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BUFFER;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glBufferSubData;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glTexBuffer;

import dev.spindrift.pack.Sink;
import java.nio.ByteBuffer;

/** A buffer of 32-bit words that shaders read by index, through a buffer texture. */
public final class WordBuffer implements Sink, Resource {
    private final int buffer = glGenBuffers();
    private final int texture = glGenTextures();
    private final TextureUnits units;
    private final int format;
    private final int usage;

    /** Shaders read it as floats or as integers, and it is either refilled in most frames or mostly left alone. */
    public WordBuffer(TextureUnits units, boolean floats, boolean refilled) {
        this.units = units;
        format = floats ? GL_R32F : GL_R32I;
        usage = refilled ? GL_STREAM_DRAW : GL_DYNAMIC_DRAW;
        allocate(1);
        units.bind(0, GL_TEXTURE_BUFFER, texture, 0);
        glTexBuffer(GL_TEXTURE_BUFFER, format, buffer);
    }

    @Override
    public void allocate(int words) {
        glBindBuffer(GL_COPY_WRITE_BUFFER, buffer);
        // Sizes in steps of an eighth or so let the driver reuse the memory of earlier frames.
        long step = Math.max(64, Integer.highestOneBit(words) / 8);
        glBufferData(GL_COPY_WRITE_BUFFER, (Math.max(words, 1) + step - 1) / step * step * Float.BYTES, usage);
    }

    @Override
    public void write(int firstWord, ByteBuffer data) {
        glBindBuffer(GL_COPY_WRITE_BUFFER, buffer);
        glBufferSubData(GL_COPY_WRITE_BUFFER, (long) firstWord * Float.BYTES, data);
    }

    public void set(float[] words) {
        glBindBuffer(GL_COPY_WRITE_BUFFER, buffer);
        glBufferData(GL_COPY_WRITE_BUFFER, words, GL_STATIC_DRAW);
    }

    public void bind(int unit) {
        units.bind(unit, GL_TEXTURE_BUFFER, texture, 0);
    }

    @Override
    public void close() {
        glDeleteTextures(texture);
        glDeleteBuffers(buffer);
    }
}
