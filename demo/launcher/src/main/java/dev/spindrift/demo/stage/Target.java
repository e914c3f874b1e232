package dev.spindrift.demo.stage;

import org.lwjgl.opengl.GL33C;

/** A note of the framebuffer and viewport being drawn to, for coming back after a pass elsewhere. */
final class Target {
    private final int[] viewport = new int[4];
    private int framebuffer;

    void remember() {
        framebuffer = GL33C.glGetInteger(GL33C.GL_DRAW_FRAMEBUFFER_BINDING);
        GL33C.glGetIntegerv(GL33C.GL_VIEWPORT, viewport);
    }

    void bind() {
        GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, framebuffer);
        GL33C.glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
    }

    int width() {
        return viewport[2];
    }

    int height() {
        return viewport[3];
    }
}
