package dev.spindrift.demo.gui;

import static org.lwjgl.nuklear.Nuklear.nk_draw_text;
import static org.lwjgl.nuklear.Nuklear.nk_fill_rect;
import static org.lwjgl.nuklear.Nuklear.nk_fill_triangle;

import java.util.ArrayList;
import java.util.List;
import org.lwjgl.nuklear.NkColor;
import org.lwjgl.nuklear.NkCommandBuffer;
import org.lwjgl.nuklear.NkRect;

/** Draws shapes and text, in pixels, clipped to the panel that is being laid out. */
public final class Canvas {
    private final NkCommandBuffer commands;
    private final Fonts fonts;
    private final NkRect rect;
    private final NkColor color;

    /** How text is set in its area. It is always centred from top to bottom. */
    public enum Style {
        LEFT,
        CENTER,
        RIGHT,
        /** At the left. */
        BOLD
    }

    Canvas(NkCommandBuffer commands, Fonts fonts, NkRect rect, NkColor color) {
        this.commands = commands;
        this.fonts = fonts;
        this.rect = rect;
        this.color = color;
    }

    /** Fills an area, with corners of a radius. */
    public void fill(Area area, float radius, int argb) {
        if (area.width() > 0 && area.height() > 0) {
            // Nuklear keeps whole pixels, so both edges are rounded and not the size.
            float left = Math.round(area.x());
            float top = Math.round(area.y());
            rect.set(left, top, Math.round(area.right()) - left, Math.round(area.bottom()) - top);
            nk_fill_rect(commands, rect, Math.min(radius, rect.w() / 2), Theme.set(color, argb));
        }
    }

    /** Fills a triangle that has an upright side at one x, and its tip at another. */
    public void arrow(float baseX, float tipX, float y, float halfHeight, int argb) {
        // The smooth fringe falls outside only if the corners run clockwise.
        float rise = Math.copySign(halfHeight, tipX - baseX);
        nk_fill_triangle(commands, baseX, y - rise, tipX, y, baseX, y + rise, Theme.set(color, argb));
    }

    /** Draws a line of text, cut off at the area's width. */
    public void text(Area area, String text, Style style, int argb) {
        Fonts.Face face = style == Style.BOLD ? fonts.bold : fonts.regular;
        float spare = Math.max(0, area.width() - face.width(text));
        float indent = style == Style.RIGHT ? spare : style == Style.CENTER ? spare / 2 : 0;
        float top = Math.round(area.y() + (area.height() - face.capTop - face.baseline) / 2);
        rect.set(area.x() + indent, top, area.width() - indent + 2, face.font.height());
        Theme.set(color, argb);
        nk_draw_text(commands, rect, text, face.font, color, color);
    }

    /** Breaks text into lines of at most a width: at spaces, and within a word that is too long by itself. */
    public List<String> wrap(String text, float width) {
        List<String> lines = new ArrayList<>();
        text.lines().forEach(line -> {
            int start = 0;
            for (int end = 2; end <= line.length(); end++) {
                if (end - start > 1 && fonts.regular.width(line.substring(start, end)) > width) {
                    int space = line.lastIndexOf(' ', end - 1);
                    lines.add(line.substring(start, space > start ? space : end - 1));
                    start = space > start ? space + 1 : end - 1;
                }
            }
            lines.add(line.substring(start));
        });
        return lines;
    }
}
