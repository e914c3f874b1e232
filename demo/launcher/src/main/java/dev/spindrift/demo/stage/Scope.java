package dev.spindrift.demo.stage;

import dev.spindrift.demo.view.View;
import dev.spindrift.headless.ColorFormat;
import dev.spindrift.headless.DepthFormat;
import dev.spindrift.headless.Framebuffer;
import org.lwjgl.opengl.GL33C;

/** Has particles draw numbers into a float target, and shows those in false colour. */
public final class Scope implements AutoCloseable {
    private final HdrBuffer numbers = new HdrBuffer(ColorFormat.RGBA32F, DepthFormat.DEPTH24, 1);
    private final Program coordinates = new Program("screen", "coordinates");
    private final Program colors = new Program("screen", "scope");
    private final Mesh screen = Mesh.screen();

    /**
     * Draws one frame, and leaves the output bound.
     *
     * @param range the number that gets the brightest colour
     */
    public void render(View.Kind kind, float range, Framebuffer output, Runnable particles) {
        numbers.bind(output.width(), output.height());
        GL33C.glClearColor(0, 0, 0, 0);
        GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT | GL33C.GL_DEPTH_BUFFER_BIT);
        if (kind == View.Kind.OFFSETS) {
            coordinates.use();
            screen.draw();
        }
        particles.run();
        output.bind();
        colors.use()
                .set("offsets", kind == View.Kind.OFFSETS ? 1 : 0)
                .set("zero", kind == View.Kind.STREAM ? 1f : 0f)
                .set("range", range)
                .texture("numbers", 0, numbers.texture());
        screen.draw();
    }

    @Override
    public void close() {
        numbers.close();
        coordinates.close();
        colors.close();
        screen.close();
    }
}
