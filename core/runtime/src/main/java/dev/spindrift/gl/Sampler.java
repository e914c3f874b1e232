package dev.spindrift.gl;

import static org.lwjgl.opengl.GL33C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_LINEAR_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_MIRRORED_REPEAT;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_REPEAT;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL33C.glDeleteSamplers;
import static org.lwjgl.opengl.GL33C.glGenSamplers;
import static org.lwjgl.opengl.GL33C.glSamplerParameteri;

import dev.spindrift.asset.Texture;

/** A wrap and a filter. Keeping them apart from textures leaves the host's own textures untouched. */
public final class Sampler implements Resource {
    final int name = glGenSamplers();

    public Sampler(Texture.Wrap wrap, Texture.Filter filter) {
        int edges =
                switch (wrap) {
                    case CLAMP -> GL_CLAMP_TO_EDGE;
                    case REPEAT -> GL_REPEAT;
                    case MIRROR -> GL_MIRRORED_REPEAT;
                };
        int near = filter == Texture.Filter.NEAREST ? GL_NEAREST : GL_LINEAR;
        glSamplerParameteri(name, GL_TEXTURE_WRAP_S, edges);
        glSamplerParameteri(name, GL_TEXTURE_WRAP_T, edges);
        glSamplerParameteri(name, GL_TEXTURE_MAG_FILTER, near);
        glSamplerParameteri(
                name, GL_TEXTURE_MIN_FILTER, filter == Texture.Filter.MIPMAPS ? GL_LINEAR_MIPMAP_LINEAR : near);
    }

    @Override
    public void close() {
        glDeleteSamplers(name);
    }
}
