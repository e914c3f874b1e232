package dev.spindrift.headless;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lwjgl.opengl.GL33C;

class FramebufferTest {
    private static final byte[] BYTES = {0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 110, -1, -56, -106, 127};
    private static final float[] DEPTHS = {0, 0.25f, 0.7f, 1};

    private HeadlessContext context;

    @BeforeEach
    void createContext() {
        context = HeadlessContext.create();
    }

    @AfterEach
    void noGlErrorWasRaised() {
        int error = GL33C.glGetError();
        context.close();
        assertThat(error).isZero();
    }

    @ParameterizedTest
    @EnumSource
    void colourComesBackAsWritten(ColorFormat format) {
        for (int samples : new int[] {1, 4}) {
            Framebuffer target =
                    Framebuffer.builder(2, 2).color(format).samples(samples).build();
            target.write(floats());
            assertThat(target.readBytes()).containsExactly(BYTES);
            assertThat(target.readFloats()).containsExactly(floats(), within(1e-3f));
        }
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "NONE")
    void depthComesBackAsWrittenUntilCleared(DepthFormat format) {
        for (int variant = 0; variant < 4; variant++) {
            Framebuffer.Builder spec = Framebuffer.builder(2, 2).samples(variant < 2 ? 1 : 4);
            Framebuffer target = (variant % 2 == 0 ? spec.depth(format) : spec.depthTexture(format)).build();
            target.writeDepth(DEPTHS);
            assertThat(target.readDepth()).containsExactly(DEPTHS, within(2e-5f));
            target.clear(0, 0, 0, 0);
            assertThat(target.readDepth()).containsOnly(1);
        }
    }

    @Test
    void floatTargetsKeepValuesOutsideZeroToOne() {
        Framebuffer target =
                Framebuffer.builder(1, 1).color(ColorFormat.RGBA16F).build();
        target.clear(8, -2, 0.5f, 1);
        assertThat(target.readFloats()).containsExactly(8, -2, 0.5f, 1);
    }

    @Test
    void theBottomRowComesFirst() {
        Framebuffer target = Framebuffer.builder(1, 2).build();
        target.bind();
        GL33C.glEnable(GL33C.GL_SCISSOR_TEST);
        GL33C.glScissor(0, 0, 1, 1);
        GL33C.glClearColor(1, 1, 1, 1);
        GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT);
        assertThat(target.readFloats()).containsExactly(1, 1, 1, 1, 0, 0, 0, 0);
    }

    @Test
    void awkwardStateNeitherMattersNorChanges() {
        Framebuffer.builder(5, 3).build().bind();
        GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, GL33C.glGenTextures());
        GL33C.glBindBuffer(GL33C.GL_PIXEL_PACK_BUFFER, GL33C.glGenBuffers());
        GL33C.glBindBuffer(GL33C.GL_PIXEL_UNPACK_BUFFER, GL33C.glGenBuffers());
        GL33C.glPixelStorei(GL33C.GL_PACK_ROW_LENGTH, 7);
        GL33C.glPixelStorei(GL33C.GL_UNPACK_SKIP_PIXELS, 1);
        GL33C.glPixelStorei(GL33C.GL_UNPACK_SWAP_BYTES, 1);
        GL33C.glEnable(GL33C.GL_SCISSOR_TEST);
        GL33C.glScissor(0, 0, 1, 1);
        GL33C.glEnable(GL33C.GL_FRAMEBUFFER_SRGB);
        GL33C.glColorMask(false, true, false, true);
        GL33C.glDepthMask(false);
        int[] before = state();

        try (Framebuffer target =
                Framebuffer.builder(2, 2).color(ColorFormat.SRGB8_ALPHA8).build()) {
            target.write(floats());
            target.writeDepth(DEPTHS);
            assertThat(target.readBytes()).containsExactly(BYTES);
            assertThat(target.readDepth()).containsExactly(DEPTHS, within(1e-6f));
            target.clear(0.2f, 0.2f, 0.2f, 0.2f);
            assertThat(target.readBytes()).containsOnly(51);
            assertThat(target.readDepth()).containsOnly(1);
        }
        assertThat(state()).containsExactly(before);
    }

    @Test
    void mistakesAreNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Framebuffer.builder(0, 4).build())
                .withMessageMatching("framebuffer: width must be from 1 to \\d+, got 0");
        Framebuffer flat = Framebuffer.builder(2, 2).depth(DepthFormat.NONE).build();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> flat.write(new float[3]))
                .withMessage("framebuffer of 2x2: colour needs 16 floats, got 3");
        assertThatIllegalStateException().isThrownBy(flat::readDepth).withMessageContaining("no depth");
        flat.close();
        assertThatIllegalStateException().isThrownBy(flat::bind).withMessageContaining("closed");
    }

    private static float[] floats() {
        float[] values = new float[BYTES.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = Byte.toUnsignedInt(BYTES[i]) / 255f;
        }
        return values;
    }

    private static int[] state() {
        int[] queries = {
            GL33C.GL_DRAW_FRAMEBUFFER_BINDING,
            GL33C.GL_READ_FRAMEBUFFER_BINDING,
            GL33C.GL_VIEWPORT,
            GL33C.GL_TEXTURE_BINDING_2D,
            GL33C.GL_RENDERBUFFER_BINDING,
            GL33C.GL_PIXEL_PACK_BUFFER_BINDING,
            GL33C.GL_PIXEL_UNPACK_BUFFER_BINDING,
            GL33C.GL_PACK_ROW_LENGTH,
            GL33C.GL_PACK_ALIGNMENT,
            GL33C.GL_UNPACK_SKIP_PIXELS,
            GL33C.GL_UNPACK_SWAP_BYTES,
            GL33C.GL_SCISSOR_TEST,
            GL33C.GL_FRAMEBUFFER_SRGB,
            GL33C.GL_COLOR_WRITEMASK,
            GL33C.GL_DEPTH_WRITEMASK
        };
        return Arrays.stream(queries)
                .flatMap(query -> {
                    int[] values = new int[4];
                    GL33C.glGetIntegerv(query, values);
                    return Arrays.stream(values);
                })
                .toArray();
    }
}
