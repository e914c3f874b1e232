package dev.spindrift.demo.gui;

import static org.lwjgl.nuklear.Nuklear.NK_ANTI_ALIASING_ON;
import static org.lwjgl.nuklear.Nuklear.NK_FORMAT_COUNT;
import static org.lwjgl.nuklear.Nuklear.NK_FORMAT_FLOAT;
import static org.lwjgl.nuklear.Nuklear.NK_FORMAT_R8G8B8A8;
import static org.lwjgl.nuklear.Nuklear.NK_VERTEX_ATTRIBUTE_COUNT;
import static org.lwjgl.nuklear.Nuklear.NK_VERTEX_COLOR;
import static org.lwjgl.nuklear.Nuklear.NK_VERTEX_POSITION;
import static org.lwjgl.nuklear.Nuklear.NK_VERTEX_TEXCOORD;
import static org.lwjgl.nuklear.Nuklear.nk__draw_begin;
import static org.lwjgl.nuklear.Nuklear.nk__draw_next;
import static org.lwjgl.nuklear.Nuklear.nk_buffer_clear;
import static org.lwjgl.nuklear.Nuklear.nk_buffer_free;
import static org.lwjgl.nuklear.Nuklear.nk_buffer_init;
import static org.lwjgl.nuklear.Nuklear.nk_buffer_memory;
import static org.lwjgl.nuklear.Nuklear.nk_convert;
import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_ONE;
import static org.lwjgl.opengl.GL33C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL33C.GL_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_SHORT;
import static org.lwjgl.opengl.GL33C.GL_ZERO;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBlendFuncSeparate;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glDrawElements;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glScissor;
import static org.lwjgl.opengl.GL33C.glVertexAttribPointer;
import static org.lwjgl.opengl.GL33C.glViewport;
import static org.lwjgl.opengl.GL33C.nglBufferData;

import dev.spindrift.demo.stage.Program;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lwjgl.nuklear.NkAllocator;
import org.lwjgl.nuklear.NkBuffer;
import org.lwjgl.nuklear.NkContext;
import org.lwjgl.nuklear.NkConvertConfig;
import org.lwjgl.nuklear.NkDrawCommand;
import org.lwjgl.nuklear.NkDrawVertexLayoutElement;
import org.lwjgl.nuklear.NkRect;

/** Turns Nuklear's commands into triangles, and draws them over the bound framebuffer. */
final class GuiRenderer implements AutoCloseable {
    private static final int VERTEX_BYTES = 20;
    private static final int FIRST_BYTES = 1 << 16;

    private final Program program = new Program("gui", "gui");
    private final int array = glGenVertexArrays();
    private final int vertexBuffer = glGenBuffers();
    private final int indexBuffer = glGenBuffers();
    private final NkBuffer commands = NkBuffer.create();
    private final NkBuffer vertices = NkBuffer.create();
    private final NkBuffer indices = NkBuffer.create();
    private final NkDrawVertexLayoutElement.Buffer layout = NkDrawVertexLayoutElement.create(4);
    private final NkConvertConfig config = NkConvertConfig.create();

    GuiRenderer(NkAllocator allocator) {
        Stream.of(commands, vertices, indices).forEach(buffer -> nk_buffer_init(buffer, allocator, FIRST_BYTES));
        layout.get(0).set(NK_VERTEX_POSITION, NK_FORMAT_FLOAT, 0);
        layout.get(1).set(NK_VERTEX_TEXCOORD, NK_FORMAT_FLOAT, 8);
        layout.get(2).set(NK_VERTEX_COLOR, NK_FORMAT_R8G8B8A8, 16);
        layout.get(3).set(NK_VERTEX_ATTRIBUTE_COUNT, NK_FORMAT_COUNT, 0);
        config.vertex_layout(layout)
                .vertex_size(VERTEX_BYTES)
                .vertex_alignment(4)
                .global_alpha(1);
        config.circle_segment_count(22).curve_segment_count(22).arc_segment_count(22);
        config.shape_AA(NK_ANTI_ALIASING_ON).line_AA(NK_ANTI_ALIASING_ON);
        glBindVertexArray(array);
        glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indexBuffer);
        glVertexAttribPointer(0, 2, GL_FLOAT, false, VERTEX_BYTES, 0);
        glVertexAttribPointer(1, 2, GL_FLOAT, false, VERTEX_BYTES, 8);
        glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, true, VERTEX_BYTES, 16);
        IntStream.range(0, 3).forEach(attribute -> glEnableVertexAttribArray(attribute));
    }

    void draw(NkContext context, Fonts fonts, int width, int height) {
        nk_convert(context, commands, vertices, indices, config.tex_null(fonts.white));
        glBindVertexArray(array);
        glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer);
        upload(GL_ARRAY_BUFFER, vertices);
        upload(GL_ELEMENT_ARRAY_BUFFER, indices);
        program.use().set("frameSize", width, height).texture("coverage", 0, fonts.texture);
        glViewport(0, 0, width, height);
        glEnable(GL_BLEND);
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        glEnable(GL_SCISSOR_TEST);
        long offset = 0;
        for (NkDrawCommand draw = nk__draw_begin(context, commands);
                draw != null;
                draw = nk__draw_next(draw, commands, context)) {
            NkRect clip = draw.clip_rect();
            glScissor((int) clip.x(), (int) (height - clip.y() - clip.h()), (int) clip.w(), (int) clip.h());
            glDrawElements(GL_TRIANGLES, draw.elem_count(), GL_UNSIGNED_SHORT, offset);
            offset += (long) Short.BYTES * draw.elem_count();
        }
        glDisable(GL_SCISSOR_TEST);
        glDisable(GL_BLEND);
        nk_buffer_clear(commands);
        nk_buffer_clear(vertices);
        nk_buffer_clear(indices);
    }

    @Override
    public void close() {
        Stream.of(commands, vertices, indices).forEach(buffer -> nk_buffer_free(buffer));
        glDeleteBuffers(new int[] {vertexBuffer, indexBuffer});
        glDeleteVertexArrays(array);
        program.close();
    }

    private static void upload(int target, NkBuffer buffer) {
        nglBufferData(target, buffer.allocated(), nk_buffer_memory(buffer), GL_STREAM_DRAW);
    }
}
