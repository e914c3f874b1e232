package dev.spindrift.headless;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.lwjgl.opengl.GL33C;

/** Sets aside all GL state that would alter a clear, a copy or a pixel transfer, and puts it back afterwards. */
final class NeutralState {
    private static final int[] SWITCHES = {
        GL33C.GL_SCISSOR_TEST, GL33C.GL_FRAMEBUFFER_SRGB, GL33C.GL_RASTERIZER_DISCARD, GL33C.GL_DITHER
    };
    private static final int[] PIXEL_LAYOUT = {
        GL33C.GL_PACK_SWAP_BYTES, GL33C.GL_PACK_ROW_LENGTH, GL33C.GL_PACK_SKIP_ROWS, GL33C.GL_PACK_SKIP_PIXELS,
        GL33C.GL_UNPACK_SWAP_BYTES, GL33C.GL_UNPACK_ROW_LENGTH, GL33C.GL_UNPACK_SKIP_ROWS, GL33C.GL_UNPACK_SKIP_PIXELS
    };

    private final Deque<Runnable> undo = new ArrayDeque<>();

    private NeutralState() {}

    /** Runs work that may rebind framebuffers, the renderbuffer and the active unit's 2D textures as it likes. */
    static void run(Runnable work) {
        get(() -> {
            work.run();
            return work;
        });
    }

    /** As {@link #run}, for work with a result. */
    static <T> T get(Supplier<T> work) {
        NeutralState state = new NeutralState();
        state.saveBindings();
        state.resetTransfers();
        state.resetWrites();
        try {
            return work.get();
        } finally {
            state.undo.forEach(Runnable::run);
        }
    }

    private void saveBindings() {
        save(GL33C.GL_DRAW_FRAMEBUFFER_BINDING, name -> GL33C.glBindFramebuffer(GL33C.GL_DRAW_FRAMEBUFFER, name));
        save(GL33C.GL_READ_FRAMEBUFFER_BINDING, name -> GL33C.glBindFramebuffer(GL33C.GL_READ_FRAMEBUFFER, name));
        save(GL33C.GL_RENDERBUFFER_BINDING, name -> GL33C.glBindRenderbuffer(GL33C.GL_RENDERBUFFER, name));
        save(GL33C.GL_TEXTURE_BINDING_2D, name -> GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, name));
        save(
                GL33C.GL_TEXTURE_BINDING_2D_MULTISAMPLE,
                name -> GL33C.glBindTexture(GL33C.GL_TEXTURE_2D_MULTISAMPLE, name));
    }

    private void resetTransfers() {
        set(GL33C.GL_PIXEL_PACK_BUFFER_BINDING, 0, name -> GL33C.glBindBuffer(GL33C.GL_PIXEL_PACK_BUFFER, name));
        set(GL33C.GL_PIXEL_UNPACK_BUFFER_BINDING, 0, name -> GL33C.glBindBuffer(GL33C.GL_PIXEL_UNPACK_BUFFER, name));
        set(GL33C.GL_PACK_ALIGNMENT, 1, bytes -> GL33C.glPixelStorei(GL33C.GL_PACK_ALIGNMENT, bytes));
        set(GL33C.GL_UNPACK_ALIGNMENT, 1, bytes -> GL33C.glPixelStorei(GL33C.GL_UNPACK_ALIGNMENT, bytes));
        set(
                GL33C.GL_CLAMP_READ_COLOR,
                GL33C.GL_FIXED_ONLY,
                mode -> GL33C.glClampColor(GL33C.GL_CLAMP_READ_COLOR, mode));
        for (int parameter : PIXEL_LAYOUT) {
            set(parameter, 0, value -> GL33C.glPixelStorei(parameter, value));
        }
    }

    private void resetWrites() {
        for (int capability : SWITCHES) {
            if (GL33C.glIsEnabled(capability)) {
                GL33C.glDisable(capability);
                undo.push(() -> GL33C.glEnable(capability));
            }
        }
        set(GL33C.GL_DEPTH_WRITEMASK, 1, mask -> GL33C.glDepthMask(mask != 0));
        set(GL33C.GL_STENCIL_WRITEMASK, 0xFF, mask -> GL33C.glStencilMaskSeparate(GL33C.GL_FRONT, mask));
        int[] mask = new int[4];
        GL33C.glGetIntegerv(GL33C.GL_COLOR_WRITEMASK, mask);
        GL33C.glColorMaski(0, true, true, true, true);
        undo.push(() -> GL33C.glColorMaski(0, mask[0] != 0, mask[1] != 0, mask[2] != 0, mask[3] != 0));
    }

    private void set(int query, int value, IntConsumer setter) {
        save(query, setter);
        setter.accept(value);
    }

    private void save(int query, IntConsumer setter) {
        int found = GL33C.glGetInteger(query);
        undo.push(() -> setter.accept(found));
    }
}
