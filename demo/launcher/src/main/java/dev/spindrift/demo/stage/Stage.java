package dev.spindrift.demo.stage;

import dev.spindrift.headless.DepthFormat;
import org.lwjgl.opengl.GL33C;

/** Draws a frame as a game would: backdrop and particles in linear light, then bloom and tone mapping. */
public final class Stage implements AutoCloseable {
    private final HdrBuffer scene;
    private final HdrBuffer resolved = new HdrBuffer(DepthFormat.NONE, 1);
    private final Bloom bloom = new Bloom();
    private final Program develop = new Program("screen", "develop");
    private final Mesh screen = Mesh.screen();

    /** Makes a stage in the current GL context, with this many samples a pixel: 1 for speed, 4 for smooth edges. */
    public Stage(int samples) {
        scene = new HdrBuffer(DepthFormat.DEPTH24, samples);
    }

    /**
     * Draws one frame, or nothing if it has no pixels, and leaves the output bound. Sets the camera's aspect first.
     *
     * @param output the GL name of an 8-bit framebuffer, 0 for a window's
     * @param particles runs after the backdrop, with its target and viewport bound: linear RGBA16F with depth, or the
     *     output itself if the backdrop {@linkplain Backdrop#isPlain() is plain}. It must leave GL's switches as found.
     */
    public void render(Backdrop backdrop, Camera camera, int output, int width, int height, Runnable particles) {
        if (width <= 0 || height <= 0) {
            return;
        }
        camera.setAspect((float) width / height);
        if (backdrop.isPlain()) {
            bind(output, width, height);
            drawWorld(backdrop, camera, particles);
            return;
        }
        scene.bind(width, height);
        drawWorld(backdrop, camera, particles);

        resolved.bind(width, height);
        GL33C.glBindFramebuffer(GL33C.GL_READ_FRAMEBUFFER, scene.name());
        GL33C.glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL33C.GL_COLOR_BUFFER_BIT, GL33C.GL_NEAREST);
        int glow = bloom.of(resolved.texture(), width, height, screen);

        bind(output, width, height);
        develop.use().texture("glow", 1, glow).texture("scene", 0, resolved.texture());
        screen.draw();
    }

    @Override
    public void close() {
        scene.close();
        resolved.close();
        bloom.close();
        develop.close();
        screen.close();
    }

    private static void drawWorld(Backdrop backdrop, Camera camera, Runnable particles) {
        GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT | GL33C.GL_DEPTH_BUFFER_BIT);
        backdrop.draw(camera.view(), camera.projection());
        particles.run();
    }

    private static void bind(int framebuffer, int width, int height) {
        GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, framebuffer);
        GL33C.glViewport(0, 0, width, height);
    }
}
