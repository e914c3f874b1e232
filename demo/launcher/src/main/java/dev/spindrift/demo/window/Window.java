package dev.spindrift.demo.window;

import static org.lwjgl.system.MemoryUtil.NULL;

import java.util.Optional;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Platform;

/** A resizable window with an OpenGL 3.3 core context. Use it from the main thread, and only one at a time. */
public final class Window implements AutoCloseable {
    /** A hitch, such as the window being dragged, is reported as no longer than this many seconds. */
    private static final double LONGEST_FRAME = 0.25;

    private final long handle;
    private final int[] width = new int[1];
    private final int[] height = new int[1];
    private double cursorX;
    private double cursorY;

    /** Draws into a window. */
    @FunctionalInterface
    public interface Painter {
        /** Draws one frame into framebuffer 0, of this size in pixels, this many seconds after the last. */
        void paint(int width, int height, float seconds);
    }

    private Window(long handle) {
        this.handle = handle;
    }

    /**
     * Opens a window of this size in screen points and makes its context current, or quietly returns nothing if there
     * is no display.
     *
     * @throws IllegalStateException if there is a display but it has no OpenGL 3.3
     */
    public static Optional<Window> open(String title, int width, int height) {
        if (!startGlfw()) {
            return Optional.empty();
        }
        GLFW.glfwDefaultWindowHints();
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_FORWARD_COMPAT, GLFW.GLFW_TRUE);
        GLFW.glfwWindowHint(GLFW.GLFW_SCALE_TO_MONITOR, GLFW.GLFW_TRUE);
        long handle = GLFW.glfwCreateWindow(width, height, title, NULL, NULL);
        if (handle == NULL) {
            GLFW.glfwTerminate();
            throw new IllegalStateException(
                    "this display gives no OpenGL 3.3 window; install or update the graphics driver");
        }
        GLFW.glfwMakeContextCurrent(handle);
        GLFW.glfwSwapInterval(1);
        GL.createCapabilities();
        return Optional.of(new Window(handle));
    }

    /** Sets the text of the title bar. */
    public void setTitle(String title) {
        GLFW.glfwSetWindowTitle(handle, title);
    }

    /** Paints frames and delivers input until the user closes the window or presses Escape. */
    public void run(Controls controls, Painter painter) {
        listen(controls);
        try {
            double last = GLFW.glfwGetTime();
            while (!GLFW.glfwWindowShouldClose(handle)) {
                GLFW.glfwGetFramebufferSize(handle, width, height);
                if (width[0] == 0 || height[0] == 0) {
                    GLFW.glfwWaitEvents();
                    continue;
                }
                double now = GLFW.glfwGetTime();
                painter.paint(width[0], height[0], (float) Math.min(now - last, LONGEST_FRAME));
                last = now;
                GLFW.glfwSwapBuffers(handle);
                GLFW.glfwPollEvents();
            }
        } finally {
            Callbacks.glfwFreeCallbacks(handle);
        }
    }

    /** Destroys the window and its context. */
    @Override
    public void close() {
        GL.setCapabilities(null);
        GLFW.glfwTerminate();
    }

    private static boolean startGlfw() {
        if (Platform.get() == Platform.MACOSX) {
            // This build of GLFW hands its work to Cocoa's thread, so the JVM needs no -XstartOnFirstThread.
            Configuration.GLFW_LIBRARY_NAME.set("glfw_async");
        } else if (Platform.get() == Platform.LINUX
                && System.getenv().getOrDefault("WAYLAND_DISPLAY", "").isEmpty()) {
            // Otherwise GLFW goes on to try Wayland, whose library complains on the console.
            GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, GLFW.GLFW_PLATFORM_X11);
        }
        return GLFW.glfwInit();
    }

    private void listen(Controls controls) {
        Pointer pointer = new Pointer(controls);
        double[] startX = new double[1];
        double[] startY = new double[1];
        GLFW.glfwGetCursorPos(handle, startX, startY);
        cursorX = startX[0];
        cursorY = startY[0];
        GLFW.glfwSetCursorPosCallback(handle, (window, x, y) -> {
            cursorX = x;
            cursorY = y;
            GLFW.glfwGetWindowSize(window, width, height);
            pointer.move(x, y, width[0], height[0]);
        });
        GLFW.glfwSetMouseButtonCallback(handle, (window, button, action, modifiers) -> {
            if (button == GLFW.GLFW_MOUSE_BUTTON_LEFT && action == GLFW.GLFW_PRESS) {
                pointer.press(cursorX, cursorY);
            } else if (button == GLFW.GLFW_MOUSE_BUTTON_LEFT) {
                GLFW.glfwGetWindowSize(window, width, height);
                pointer.release(width[0], height[0]);
            }
        });
        GLFW.glfwSetScrollCallback(
                handle, (window, sideways, notches) -> controls.camera().zoom((float) notches));
        GLFW.glfwSetKeyCallback(handle, (window, key, scancode, action, modifiers) -> {
            if (key == GLFW.GLFW_KEY_ESCAPE) {
                GLFW.glfwSetWindowShouldClose(window, true);
            } else if (action == GLFW.GLFW_PRESS) {
                controls.pressed(key);
            }
        });
    }
}
