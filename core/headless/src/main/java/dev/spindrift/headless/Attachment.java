package dev.spindrift.headless;

import static org.lwjgl.system.MemoryUtil.NULL;

import org.lwjgl.opengl.GL33C;

/** One image of a framebuffer: a texture or a renderbuffer, by its GL name. */
record Attachment(int name, boolean isTexture) {
    /** Makes a texture and attaches it to the bound framebuffer. */
    static Attachment texture(int point, int internalFormat, int width, int height, int samples) {
        int name = GL33C.glGenTextures();
        int target = samples > 1 ? GL33C.GL_TEXTURE_2D_MULTISAMPLE : GL33C.GL_TEXTURE_2D;
        GL33C.glBindTexture(target, name);
        if (samples > 1) {
            GL33C.glTexImage2DMultisample(target, samples, internalFormat, width, height, true);
        } else {
            boolean color = point == GL33C.GL_COLOR_ATTACHMENT0;
            int layout = color ? GL33C.GL_RGBA : GL33C.GL_DEPTH_COMPONENT;
            int filter = color ? GL33C.GL_LINEAR : GL33C.GL_NEAREST;
            GL33C.glTexImage2D(target, 0, internalFormat, width, height, 0, layout, GL33C.GL_FLOAT, NULL);
            GL33C.glTexParameteri(target, GL33C.GL_TEXTURE_MIN_FILTER, filter);
            GL33C.glTexParameteri(target, GL33C.GL_TEXTURE_MAG_FILTER, filter);
            GL33C.glTexParameteri(target, GL33C.GL_TEXTURE_WRAP_S, GL33C.GL_CLAMP_TO_EDGE);
            GL33C.glTexParameteri(target, GL33C.GL_TEXTURE_WRAP_T, GL33C.GL_CLAMP_TO_EDGE);
        }
        GL33C.glFramebufferTexture2D(GL33C.GL_FRAMEBUFFER, point, target, name, 0);
        return new Attachment(name, true);
    }

    /** Makes a renderbuffer and attaches it to the bound framebuffer. */
    static Attachment renderbuffer(int point, int internalFormat, int width, int height, int samples) {
        int name = GL33C.glGenRenderbuffers();
        GL33C.glBindRenderbuffer(GL33C.GL_RENDERBUFFER, name);
        // To GL, 1 asks for multisampling with at least one sample, and 0 for none.
        GL33C.glRenderbufferStorageMultisample(
                GL33C.GL_RENDERBUFFER, samples > 1 ? samples : 0, internalFormat, width, height);
        GL33C.glFramebufferRenderbuffer(GL33C.GL_FRAMEBUFFER, point, GL33C.GL_RENDERBUFFER, name);
        return new Attachment(name, false);
    }

    void delete() {
        if (isTexture) {
            GL33C.glDeleteTextures(name);
        } else {
            GL33C.glDeleteRenderbuffers(name);
        }
    }
}
