package dev.spindrift.headless;

import org.lwjgl.opengl.GL33C;

/** How a {@link Framebuffer} stores colour. */
public enum ColorFormat {
    /** Eight bits a channel. */
    RGBA8(GL33C.GL_RGBA8),
    /** Eight bits a channel, which GL encodes as sRGB while {@code GL_FRAMEBUFFER_SRGB} is enabled. */
    SRGB8_ALPHA8(GL33C.GL_SRGB8_ALPHA8),
    /** Half floats. */
    RGBA16F(GL33C.GL_RGBA16F),
    /** Full floats. */
    RGBA32F(GL33C.GL_RGBA32F);

    final int internalFormat;

    ColorFormat(int internalFormat) {
        this.internalFormat = internalFormat;
    }
}
