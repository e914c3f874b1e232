package dev.spindrift.demo.window;

import static org.lwjgl.system.MemoryUtil.NULL;

import java.util.Optional;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWDropCallback;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Platform;

/** A resizable window with an OpenGL 3.3 core context. Use it from the main thread, and only one at a time. */
public final class Window implements AutoCloseable {
    private final long handle;
    private final int[] width = new int[1];
    private final int[] height = new int[1];
    private final float[] scale = new float[1];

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

    /** Puts text on the system's clipboard. */
    public void setClipboard(String text) {
        GLFW.glfwSetClipboardString(handle, text);
    }

    /** Its pixels to a point, on the monitor that it is now on. */
    public float density() {
        GLFW.glfwGetWindowContentScale(handle, scale, null);
        return scale[0];
    }

    /** Paints frames and delivers input until the user closes the window or presses Escape. */
    public void run(Input input, Painter painter) {
        listen(input);
        try {
            double last = GLFW.glfwGetTime();
            while (!GLFW.glfwWindowShouldClose(handle)) {
                GLFW.glfwGetFramebufferSize(handle, width, height);
                if (width[0] == 0 || height[0] == 0) {
                    GLFW.glfwWaitEvents();
                    continue;
                }
                double now = GLFW.glfwGetTime();
                painter.paint(width[0], height[0], (float) (now - last));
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

    private void listen(Input input) {
        double[] startX = new double[1];
        double[] startY = new double[1];
        GLFW.glfwGetCursorPos(handle, startX, startY);
        move(input, startX[0], startY[0]);
        GLFW.glfwSetCursorPosCallback(handle, (window, x, y) -> move(input, x, y));
        GLFW.glfwSetMouseButtonCallback(handle, (window, button, action, modifiers) -> {
            if (button == GLFW.GLFW_MOUSE_BUTTON_LEFT) {
                input.button(action == GLFW.GLFW_PRESS);
            }
        });
        GLFW.glfwSetScrollCallback(handle, (window, sideways, notches) -> input.scrolled((float) notches));
        GLFW.glfwSetDropCallback(handle, (window, count, names) -> input.dropped(GLFWDropCallback.getName(names, 0)));
        GLFW.glfwSetKeyCallback(handle, (window, key, scancode, action, modifiers) -> {
            if (key == GLFW.GLFW_KEY_ESCAPE) {
                GLFW.glfwSetWindowShouldClose(window, true);
            } else if (action == GLFW.GLFW_PRESS) {
                input.pressed(key);
            }
        });
    }

    /** On macOS and Wayland the cursor's position is in points, and elsewhere in pixels. */
    private void move(Input input, double x, double y) {
        GLFW.glfwGetWindowSize(handle, width, height);
        double units = Math.max(1, width[0]);
        GLFW.glfwGetFramebufferSize(handle, width, height);
        input.moved((float) (x * width[0] / units), (float) (y * width[0] / units));
    }
}
