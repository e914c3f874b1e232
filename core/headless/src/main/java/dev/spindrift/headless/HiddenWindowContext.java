package dev.spindrift.headless;

import static org.lwjgl.system.MemoryUtil.NULL;

import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Platform;

/** The context of a GLFW window that is never shown, for systems with no EGL. */
final class HiddenWindowContext implements NativeContext {
    private final long window;

    private HiddenWindowContext(long window) {
        this.window = window;
    }

    static HiddenWindowContext open() {
        if (Platform.get() == Platform.MACOSX && Configuration.GLFW_LIBRARY_NAME.get() == null) {
            // This build of GLFW hands its work to Cocoa's thread, so the JVM needs no -XstartOnFirstThread.
            Configuration.GLFW_LIBRARY_NAME.set("glfw_async");
        }
        if (!GLFW.glfwInit()) {
            throw new IllegalStateException("GLFW does not start");
        }
        GLFW.glfwDefaultWindowHints();
        GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_FORWARD_COMPAT, GLFW.GLFW_TRUE);
        for (Version version : VERSIONS) {
            GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, version.major());
            GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, version.minor());
            long window = GLFW.glfwCreateWindow(1, 1, "Spindrift", NULL, NULL);
            if (window != NULL) {
                return new HiddenWindowContext(window);
            }
        }
        throw new IllegalStateException("the graphics driver does not offer it");
    }

    @Override
    public void makeCurrent() {
        GLFW.glfwMakeContextCurrent(window);
    }

    @Override
    public boolean isCurrent() {
        return GLFW.glfwGetCurrentContext() == window;
    }

    /** GLFW itself stays initialised, since the program may have other windows. */
    @Override
    public void destroy() {
        GLFW.glfwDestroyWindow(window);
    }
}
