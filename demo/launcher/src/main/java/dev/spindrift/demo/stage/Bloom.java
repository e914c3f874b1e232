package dev.spindrift.demo.stage;

import dev.spindrift.headless.DepthFormat;
import java.util.Arrays;
import org.lwjgl.opengl.GL33C;

/** Spreads bright light: halves a picture several times, then blends each size, blurred, into the next larger one. */
final class Bloom implements AutoCloseable {
    private static final int LEVELS = 6;

    private final Program shrink = new Program("screen", "bloom-shrink");
    private final Program grow = new Program("screen", "bloom-grow");
    private final HdrBuffer[] levels = new HdrBuffer[LEVELS];

    Bloom() {
        Arrays.setAll(levels, level -> new HdrBuffer(DepthFormat.NONE, 1));
    }

    /** Returns a texture of the glow round the bright parts of a scene of this size. */
    int of(int scene, int width, int height, Mesh screen) {
        shrink.use();
        for (int level = 0; level < LEVELS; level++) {
            levels[level].bind(width >> (level + 1), height >> (level + 1));
            shrink.set("brightOnly", level == 0 ? 1 : 0)
                    .texture("source", 0, level == 0 ? scene : levels[level - 1].texture());
            screen.draw();
        }
        grow.use();
        GL33C.glEnable(GL33C.GL_BLEND);
        GL33C.glBlendEquation(GL33C.GL_FUNC_ADD);
        GL33C.glBlendFunc(GL33C.GL_SRC_ALPHA, GL33C.GL_ONE_MINUS_SRC_ALPHA);
        for (int level = LEVELS - 2; level >= 0; level--) {
            levels[level].bind(width >> (level + 1), height >> (level + 1));
            grow.texture("source", 0, levels[level + 1].texture());
            screen.draw();
        }
        GL33C.glDisable(GL33C.GL_BLEND);
        return levels[0].texture();
    }

    @Override
    public void close() {
        shrink.close();
        grow.close();
        for (HdrBuffer level : levels) {
            level.close();
        }
    }
}
