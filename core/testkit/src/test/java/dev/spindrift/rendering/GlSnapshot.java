package dev.spindrift.rendering;

import static org.lwjgl.opengl.GL33C.GL_ACTIVE_TEXTURE;
import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_ATTRIB_ARRAY_ENABLED;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glGetInteger;
import static org.lwjgl.opengl.GL33C.glGetIntegeri;
import static org.lwjgl.opengl.GL33C.glGetIntegeri_v;
import static org.lwjgl.opengl.GL33C.glGetVertexAttribi;
import static org.lwjgl.opengl.GL33C.glIsEnabledi;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.opengl.GL43C;

/** Reads far more GL state than the renderer has any reason to touch. */
final class GlSnapshot {
    private static final int UNITS = 32;
    private static final int BUFFERS = 8;

    private static final String GLOBAL = """
            ACTIVE_TEXTURE ARRAY_BUFFER_BINDING ELEMENT_ARRAY_BUFFER_BINDING COPY_READ_BUFFER COPY_WRITE_BUFFER
            TEXTURE_BUFFER PIXEL_PACK_BUFFER_BINDING PIXEL_UNPACK_BUFFER_BINDING UNIFORM_BUFFER_BINDING
            TRANSFORM_FEEDBACK_BUFFER_BINDING VERTEX_ARRAY_BINDING CURRENT_PROGRAM RENDERBUFFER_BINDING
            DRAW_FRAMEBUFFER_BINDING READ_FRAMEBUFFER_BINDING READ_BUFFER DRAW_BUFFER0 DRAW_BUFFER1 VIEWPORT
            SCISSOR_TEST SCISSOR_BOX COLOR_CLEAR_VALUE COLOR_LOGIC_OP LOGIC_OP_MODE DITHER FRAMEBUFFER_SRGB
            DEPTH_TEST DEPTH_FUNC DEPTH_WRITEMASK DEPTH_RANGE DEPTH_CLEAR_VALUE DEPTH_CLAMP STENCIL_TEST STENCIL_FUNC
            STENCIL_REF STENCIL_VALUE_MASK STENCIL_WRITEMASK STENCIL_FAIL STENCIL_PASS_DEPTH_PASS STENCIL_BACK_FUNC
            STENCIL_BACK_WRITEMASK STENCIL_CLEAR_VALUE CULL_FACE CULL_FACE_MODE FRONT_FACE POLYGON_MODE POLYGON_SMOOTH
            POLYGON_OFFSET_FILL POLYGON_OFFSET_FACTOR POLYGON_OFFSET_UNITS RASTERIZER_DISCARD PRIMITIVE_RESTART
            PRIMITIVE_RESTART_INDEX PROVOKING_VERTEX PROGRAM_POINT_SIZE MULTISAMPLE SAMPLE_ALPHA_TO_COVERAGE
            SAMPLE_ALPHA_TO_ONE SAMPLE_COVERAGE SAMPLE_COVERAGE_VALUE SAMPLE_MASK CLIP_DISTANCE0 CLIP_DISTANCE7
            TEXTURE_CUBE_MAP_SEAMLESS UNPACK_ALIGNMENT UNPACK_ROW_LENGTH UNPACK_SKIP_ROWS UNPACK_SKIP_PIXELS
            UNPACK_SWAP_BYTES UNPACK_LSB_FIRST UNPACK_IMAGE_HEIGHT UNPACK_SKIP_IMAGES PACK_ALIGNMENT PACK_ROW_LENGTH
            """;
    private static final String OF_A_UNIT = """
            SAMPLER_BINDING TEXTURE_BINDING_2D TEXTURE_BINDING_BUFFER TEXTURE_BINDING_2D_ARRAY TEXTURE_BINDING_3D
            TEXTURE_BINDING_CUBE_MAP TEXTURE_BINDING_2D_MULTISAMPLE
            """;
    private static final String BLENDING =
            "BLEND_SRC_RGB BLEND_DST_RGB BLEND_SRC_ALPHA BLEND_DST_ALPHA BLEND_EQUATION_RGB BLEND_EQUATION_ALPHA";

    private GlSnapshot() {}

    static Map<String, String> take() {
        Map<String, String> state = new TreeMap<>();
        read(state, GLOBAL, "", GL33C::glGetDoublev);
        int active = glGetInteger(GL_ACTIVE_TEXTURE);
        for (int unit = 0; unit < UNITS; unit++) {
            glActiveTexture(GL_TEXTURE0 + unit);
            read(state, OF_A_UNIT, " " + unit, GL33C::glGetDoublev);
        }
        glActiveTexture(active);
        read(state, BLENDING, "", GL33C::glGetDoublev);
        for (int buffer = 0; buffer < BUFFERS; buffer++) {
            state.put("BLEND " + buffer, String.valueOf(glIsEnabledi(GL_BLEND, buffer)));
            readIndexed(state, "COLOR_WRITEMASK UNIFORM_BUFFER_BINDING", buffer);
            if (GL.getCapabilities().OpenGL40) {
                readIndexed(state, BLENDING, buffer);
            }
            if (GL.getCapabilities().OpenGL43) {
                state.put(
                        "SHADER_STORAGE " + buffer,
                        String.valueOf(glGetIntegeri(GL43C.GL_SHADER_STORAGE_BUFFER_BINDING, buffer)));
            }
        }
        for (int attribute = 0; attribute < 4; attribute++) {
            state.put(
                    "attribute " + attribute,
                    glGetVertexAttribi(attribute, GL_VERTEX_ATTRIB_ARRAY_ENABLED) + " from "
                            + glGetVertexAttribi(attribute, GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING));
        }
        return state;
    }

    private static void readIndexed(Map<String, String> state, String names, int index) {
        read(state, names, " " + index, (name, values) -> {
            int[] integers = new int[values.length];
            glGetIntegeri_v(name, index, integers);
            Arrays.setAll(values, i -> integers[i]);
        });
    }

    private static void read(
            Map<String, String> state, String names, String suffix, BiConsumer<Integer, double[]> get) {
        for (String name : names.strip().split("\\s+")) {
            double[] values = new double[4];
            try {
                get.accept(GL33C.class.getField("GL_" + name).getInt(null), values);
            } catch (ReflectiveOperationException e) {
                throw new AssertionError(name, e);
            }
            state.put(name + suffix, Arrays.toString(values));
        }
    }
}
