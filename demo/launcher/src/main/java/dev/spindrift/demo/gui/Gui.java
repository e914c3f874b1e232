package dev.spindrift.demo.gui;

import static org.lwjgl.nuklear.Nuklear.NK_RGBA;
import static org.lwjgl.nuklear.Nuklear.NK_STATIC;
import static org.lwjgl.nuklear.Nuklear.NK_WIDGET_VALID;
import static org.lwjgl.nuklear.Nuklear.NK_WINDOW_NO_SCROLLBAR;
import static org.lwjgl.nuklear.Nuklear.nk_begin;
import static org.lwjgl.nuklear.Nuklear.nk_clear;
import static org.lwjgl.nuklear.Nuklear.nk_color_pick;
import static org.lwjgl.nuklear.Nuklear.nk_end;
import static org.lwjgl.nuklear.Nuklear.nk_free;
import static org.lwjgl.nuklear.Nuklear.nk_group_begin;
import static org.lwjgl.nuklear.Nuklear.nk_group_end;
import static org.lwjgl.nuklear.Nuklear.nk_init;
import static org.lwjgl.nuklear.Nuklear.nk_layout_row_template_begin;
import static org.lwjgl.nuklear.Nuklear.nk_layout_row_template_end;
import static org.lwjgl.nuklear.Nuklear.nk_layout_row_template_push_dynamic;
import static org.lwjgl.nuklear.Nuklear.nk_layout_row_template_push_static;
import static org.lwjgl.nuklear.Nuklear.nk_layout_space_begin;
import static org.lwjgl.nuklear.Nuklear.nk_layout_space_end;
import static org.lwjgl.nuklear.Nuklear.nk_layout_space_push;
import static org.lwjgl.nuklear.Nuklear.nk_style_set_font;
import static org.lwjgl.nuklear.Nuklear.nk_widget;
import static org.lwjgl.nuklear.Nuklear.nk_window_get_canvas;

import java.util.Objects;
import org.lwjgl.nuklear.NkAllocator;
import org.lwjgl.nuklear.NkColor;
import org.lwjgl.nuklear.NkColorf;
import org.lwjgl.nuklear.NkContext;
import org.lwjgl.nuklear.NkRect;
import org.lwjgl.system.MemoryUtil;

/** A Nuklear context, in the current GL context. It works in pixels, and bakes its font anew for each density. */
public final class Gui implements AutoCloseable {
    private final NkAllocator allocator = NkAllocator.create()
            .alloc((handle, old, size) -> MemoryUtil.nmemAllocChecked(size))
            .mfree((handle, memory) -> MemoryUtil.nmemFree(memory));
    private final NkContext context = NkContext.create();
    private final GuiRenderer renderer = new GuiRenderer(allocator);
    private final Mouse mouse = new Mouse();
    private final NkRect rect = NkRect.create();
    private final NkColor color = NkColor.create();
    private final NkColorf picked = NkColorf.create();
    private Fonts fonts;
    private float scale;
    /** Widgets are told apart by their order in the frame. */
    private int count;

    private int grabbed = -1;
    private boolean hovered;

    /** Starts one for so many pixels to a point. */
    public Gui(float scale) {
        this.scale = scale;
        fonts = new Fonts(allocator, scale);
        nk_init(context, allocator, fonts.regular.font);
        Theme.apply(context.style(), scale);
    }

    /** Where to report the pointer. */
    public Mouse mouse() {
        return mouse;
    }

    /** A length in points, as whole pixels. */
    public float px(float points) {
        return Math.round(points * scale);
    }

    /** Takes the pointer's input, has the panels laid out, and draws them over the bound framebuffer. */
    public void frame(int width, int height, float density, Runnable panels) {
        if (density != scale) {
            scale = density;
            fonts.close();
            fonts = new Fonts(allocator, scale);
            nk_style_set_font(context, fonts.regular.font);
            Theme.apply(context.style(), scale);
        }
        mouse.nextFrame(context);
        count = 0;
        nk_begin(context, "window", rect.set(0, 0, width, height), NK_WINDOW_NO_SCROLLBAR);
        nk_layout_space_begin(context, NK_STATIC, height, Integer.MAX_VALUE);
        panels.run();
        nk_layout_space_end(context);
        nk_end(context);
        grabbed = mouse.isReleased() ? -1 : grabbed;
        renderer.draw(context, fonts, width, height);
        nk_clear(context);
    }

    /** Lays out rows in an area. A panel that scrolls keeps its place by its name. */
    public void panel(String name, Area area, boolean scrolls, Runnable rows) {
        nk_layout_space_push(context, area.into(rect));
        if (nk_group_begin(context, name, scrolls ? 0 : NK_WINDOW_NO_SCROLLBAR)) {
            rows.run();
            nk_group_end(context);
        }
    }

    /** Starts rows of a height, with cells of these widths in points. Those of width 0 share what is left. */
    public void row(float height, float... widths) {
        nk_layout_row_template_begin(context, px(height));
        for (float width : widths) {
            if (width == 0) {
                nk_layout_row_template_push_dynamic(context);
            } else {
                nk_layout_row_template_push_static(context, px(width));
            }
        }
        nk_layout_row_template_end(context);
    }

    /** Takes the next cell for a widget. */
    public Area cell() {
        hovered = nk_widget(rect, context) == NK_WIDGET_VALID && (grabbed < 0 || grabbed == count + 1);
        count++;
        if (isClicked()) {
            grabbed = count;
        }
        return new Area(rect.x(), rect.y(), rect.w(), rect.h());
    }

    /** What draws now. */
    public Canvas canvas() {
        return new Canvas(Objects.requireNonNull(nk_window_get_canvas(context)), fonts, rect, color);
    }

    /** Whether the pointer is on the last cell. */
    public boolean isHovered() {
        return hovered;
    }

    /** Fills the next cell with a colour picker, and tells whether that changed the red, green, blue and alpha. */
    public boolean pick(float[] rgba) {
        boolean changed = nk_color_pick(context, picked.set(rgba[0], rgba[1], rgba[2], rgba[3]), NK_RGBA);
        if (changed) {
            MemoryUtil.memFloatBuffer(picked.address(), rgba.length).get(rgba);
        }
        return changed;
    }

    @Override
    public void close() {
        nk_free(context);
        renderer.close();
        fonts.close();
        Objects.requireNonNull(allocator.alloc()).free();
        Objects.requireNonNull(allocator.mfree()).free();
    }

    boolean isClicked() {
        return hovered && mouse.pressed;
    }

    /** Whether the button went down on the last cell, and has not been up for a frame since. */
    boolean isHeld() {
        return grabbed == count;
    }
}
