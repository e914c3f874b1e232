package dev.spindrift.hosts.lwjgl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.glGetError;

import dev.spindrift.hosts.Album;
import dev.spindrift.hosts.Fuse;
import dev.spindrift.hosts.Photographer;
import dev.spindrift.hosts.Screen;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL11;

class LwjglGameTest {
    enum Window {
        MULTISAMPLED,
        /** A compatibility profile with its alpha test on, as a fixed-function game has, and no samples or stencil. */
        OLD_FASHIONED
    }

    @ParameterizedTest
    @EnumSource(Window.class)
    void aWaveBendsTheSceneAndTheRestOfTheFrameIsKept(Window window) throws Exception {
        boolean old = window == Window.OLD_FASHIONED;
        Assumptions.assumeFalse(old && Screen.prepareMac(), "macOS has no compatibility profile");
        new Album(LwjglGameTest.class, window)
                .assertWindow(old ? 0 : 4, old ? 16 : 24)
                .assertAtHome("3.3.3")
                .assertCalm("buried");
    }

    public static void main(String[] args) {
        boolean old = Window.valueOf(args[0]) == Window.OLD_FASHIONED;
        long window = LwjglGame.openWindow(old ? LwjglGameTest::hintOldFashioned : () -> {});
        if (old) {
            GL11.glEnable(GL11.GL_ALPHA_TEST);
            GL11.glAlphaFunc(GL11.GL_GREATER, 0.5f);
        }
        int[] width = new int[1];
        int[] height = new int[1];
        GLFW.glfwGetFramebufferSize(window, width, height);
        try (LwjglGame game = new LwjglGame(new Fuse(Float.MAX_VALUE))) {
            Photographer photographer = Photographer.inArena(game.particles);
            do {
                GLFW.glfwSwapBuffers(window);
                game.frame(0.01f, width[0], height[0]);
            } while (photographer.afterFrame(width[0], height[0]));
        }
        assertThat(!old || GL11.glIsEnabled(GL11.GL_ALPHA_TEST))
                .as("the alpha test is still on")
                .isTrue();
        assertThat(glGetError()).isZero();
        GLFW.glfwTerminate();
    }

    private static void hintOldFashioned() {
        GLFW.glfwDefaultWindowHints();
        GLFW.glfwWindowHint(GLFW.GLFW_DEPTH_BITS, 16);
        GLFW.glfwWindowHint(GLFW.GLFW_STENCIL_BITS, 0);
    }
}
