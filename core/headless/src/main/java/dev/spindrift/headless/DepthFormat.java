package dev.spindrift.headless;

import org.lwjgl.opengl.GL33C;

/** How a {@link Framebuffer} stores depth. */
public enum DepthFormat {
    /** No depth buffer. */
    NONE(GL33C.GL_NONE, GL33C.GL_NONE),
    /** 16-bit fixed point. */
    DEPTH16(GL33C.GL_DEPTH_COMPONENT16, GL33C.GL_DEPTH_ATTACHMENT),
    /** 24-bit fixed point. */
    DEPTH24(GL33C.GL_DEPTH_COMPONENT24, GL33C.GL_DEPTH_ATTACHMENT),
    /** 24-bit fixed point, packed with 8 bits of stencil. */
    DEPTH24_STENCIL8(GL33C.GL_DEPTH24_STENCIL8, GL33C.GL_DEPTH_STENCIL_ATTACHMENT),
    /** Full floats. */
    DEPTH32F(GL33C.GL_DEPTH_COMPONENT32F, GL33C.GL_DEPTH_ATTACHMENT);

    final int internalFormat;
    final int attachmentPoint;

    DepthFormat(int internalFormat, int attachmentPoint) {
        this.internalFormat = internalFormat;
        this.attachmentPoint = attachmentPoint;
    }
}
