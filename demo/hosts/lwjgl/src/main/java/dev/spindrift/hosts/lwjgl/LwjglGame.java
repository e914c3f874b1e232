package dev.spindrift.hosts.lwjgl;

import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glViewport;

import dev.spindrift.ParticleRenderer;
import dev.spindrift.ParticleSystem;
import dev.spindrift.hosts.Arena;
import dev.spindrift.hosts.Blast;
import dev.spindrift.hosts.Fuse;
import dev.spindrift.hosts.Screen;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWErrorCallback;
import org.lwjgl.opengl.GL;

/** Blasts in an arena, with no engine. */
public final class LwjglGame implements AutoCloseable {
    final ParticleSystem particles = ParticleSystem.create();

    private final ParticleRenderer renderer = ParticleRenderer.create(particles);
    private final Blocks blocks = new Blocks();
    private final List<Arena.Block> arena = Arena.blocks();
    private final Matrix4f view = new Matrix4f().lookAt(Arena.EYE, Arena.FOCUS, new Vector3f(0, 1, 0));
    private final Matrix4f projection = new Matrix4f();
    private final Matrix4f toClip = new Matrix4f();
    private final Fuse fuse;

    LwjglGame(Fuse fuse) {
        this.fuse = fuse;
        renderer.warmUp(Blast.ROUND);
        glEnable(GL_DEPTH_TEST);
    }

    public static void main(String[] args) {
        long window = openWindow(() -> {});
        try (LwjglGame game = new LwjglGame(new Fuse())) {
            GLFW.glfwSetMouseButtonCallback(window, (same, button, action, modifiers) -> {
                if (action == GLFW.GLFW_PRESS) {
                    game.click(window);
                }
            });
            int[] width = new int[1];
            int[] height = new int[1];
            double before = GLFW.glfwGetTime();
            while (!GLFW.glfwWindowShouldClose(window)) {
                double now = GLFW.glfwGetTime();
                GLFW.glfwGetFramebufferSize(window, width, height);
                game.frame((float) (now - before), width[0], height[0]);
                before = now;
                GLFW.glfwSwapBuffers(window);
                GLFW.glfwPollEvents();
            }
        }
        GLFW.glfwTerminate();
    }

    static long openWindow(Runnable moreHints) {
        Screen.prepareMac();
        GLFWErrorCallback.createPrint().set();
        GLFW.glfwInit();
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_FORWARD_COMPAT, GLFW.GLFW_TRUE);
        GLFW.glfwWindowHint(GLFW.GLFW_SAMPLES, 4);
        moreHints.run();
        long window = GLFW.glfwCreateWindow(Screen.WIDTH, Screen.HEIGHT, Screen.HINT, 0, 0);
        if (window == 0) {
            throw new IllegalStateException("no window could be opened; this game needs a display and OpenGL 3.3");
        }
        GLFW.glfwMakeContextCurrent(window);
        GLFW.glfwSwapInterval(1);
        GL.createCapabilities();
        return window;
    }

    void frame(float seconds, int width, int height) {
        if (fuse.burn(seconds)) {
            particles.play(Blast.ROUND, Arena.FOCUS);
        }
        glViewport(0, 0, width, height);
        projection.setPerspective(
                (float) Math.toRadians(Arena.FIELD_OF_VIEW_DEGREES), width / (float) height, 0.5f, 100);
        blocks.clear(Arena.SKY);
        blocks.draw(arena, projection.mul(view, toClip));

        particles.update(seconds);
        renderer.render(view, projection);

        blocks.drawBar();
    }

    private void click(long window) {
        double[] x = new double[1];
        double[] y = new double[1];
        int[] width = new int[1];
        int[] height = new int[1];
        GLFW.glfwGetCursorPos(window, x, y);
        GLFW.glfwGetWindowSize(window, width, height);
        Vector3f ray = new Vector3f();
        int[] viewport = {0, 0, width[0], height[0]};
        toClip.unprojectRay((float) x[0], height[0] - (float) y[0], viewport, new Vector3f(), ray);
        particles.play(Blast.ROUND, Arena.aim(ray.x, ray.y, ray.z));
    }

    @Override
    public void close() {
        renderer.close();
        particles.close();
    }
}
