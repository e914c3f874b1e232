package dev.spindrift.demo.gui;

import static org.lwjgl.nuklear.Nuklear.NK_FONT_ATLAS_ALPHA8;
import static org.lwjgl.nuklear.Nuklear.nk_font_atlas_add_from_memory;
import static org.lwjgl.nuklear.Nuklear.nk_font_atlas_bake;
import static org.lwjgl.nuklear.Nuklear.nk_font_atlas_begin;
import static org.lwjgl.nuklear.Nuklear.nk_font_atlas_clear;
import static org.lwjgl.nuklear.Nuklear.nk_font_atlas_end;
import static org.lwjgl.nuklear.Nuklear.nk_font_atlas_init;
import static org.lwjgl.nuklear.Nuklear.nk_font_find_glyph;
import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_R8;
import static org.lwjgl.opengl.GL33C.GL_RED;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.lwjgl.nuklear.NkAllocator;
import org.lwjgl.nuklear.NkDrawNullTexture;
import org.lwjgl.nuklear.NkFont;
import org.lwjgl.nuklear.NkFontAtlas;
import org.lwjgl.nuklear.NkFontGlyph;
import org.lwjgl.nuklear.NkHandle;
import org.lwjgl.nuklear.NkUserFont;
import org.lwjgl.system.MemoryUtil;

/** Inter, baked into a texture at the size that it is drawn. */
final class Fonts implements AutoCloseable {
    private static final String FOLDER = "/com/formdev/flatlaf/fonts/inter/";
    /** In points, from the top of a line to its bottom. */
    private static final float HEIGHT = 15.5f;

    final Face regular;
    final Face bold;
    final NkDrawNullTexture white = NkDrawNullTexture.create();
    final int texture = glGenTextures();

    private final NkFontAtlas atlas = NkFontAtlas.create();

    /** One weight. It has the characters of Latin-1, and draws a question mark for any other. */
    static final class Face {
        final NkUserFont font;
        /** In pixels below a line's top: the top and the bottom of a capital. */
        final float capTop;

        final float baseline;
        private final float[] advances = new float[256];

        Face(NkFont baked) {
            font = baked.handle();
            for (int character = 0; character < advances.length; character++) {
                advances[character] = glyph(baked, character).xadvance();
            }
            capTop = glyph(baked, 'H').y0();
            baseline = glyph(baked, 'H').y1();
        }

        float width(String text) {
            float width = 0;
            for (int i = 0; i < text.length(); i++) {
                width += advances[text.charAt(i) < advances.length ? text.charAt(i) : '?'];
            }
            return width;
        }

        private static NkFontGlyph glyph(NkFont baked, int character) {
            return Objects.requireNonNull(nk_font_find_glyph(baked, character));
        }
    }

    Fonts(NkAllocator allocator, float scale) {
        nk_font_atlas_init(atlas, allocator);
        nk_font_atlas_begin(atlas);
        NkFont light = add("Inter-Regular.otf", scale);
        NkFont heavy = add("Inter-SemiBold.otf", scale);
        int[] width = new int[1];
        int[] height = new int[1];
        ByteBuffer coverage = nk_font_atlas_bake(atlas, width, height, NK_FONT_ATLAS_ALPHA8);
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, width[0], height[0], 0, GL_RED, GL_UNSIGNED_BYTE, coverage);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        nk_font_atlas_end(atlas, NkHandle.create().id(texture), white);
        regular = new Face(light);
        bold = new Face(heavy);
    }

    @Override
    public void close() {
        nk_font_atlas_clear(atlas);
        glDeleteTextures(texture);
    }

    private NkFont add(String file, float scale) {
        try (InputStream in = Objects.requireNonNull(Fonts.class.getResourceAsStream(FOLDER + file), file)) {
            byte[] bytes = in.readAllBytes();
            ByteBuffer outlines = MemoryUtil.memAlloc(bytes.length).put(0, bytes);
            NkFont font = nk_font_atlas_add_from_memory(atlas, outlines, HEIGHT * scale, null);
            MemoryUtil.memFree(outlines);
            return Objects.requireNonNull(font);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
