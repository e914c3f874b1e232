package dev.spindrift.demo.gui;

import static org.lwjgl.nuklear.Nuklear.NK_STYLE_ITEM_COLOR;

import java.util.stream.Stream;
import org.lwjgl.nuklear.NkColor;
import org.lwjgl.nuklear.NkStyle;
import org.lwjgl.nuklear.NkStyleItem;
import org.lwjgl.nuklear.NkStyleScrollbar;
import org.lwjgl.nuklear.NkStyleWindow;

/** The colours, as 0xAARRGGBB. */
public final class Theme {
    public static final int BAR = 0xff111318;
    public static final int PANEL = 0xff181b22;
    public static final int LINE = 0xff2a2f3b;
    public static final int CONTROL = 0xff242935;
    public static final int HOVER = 0xff303747;
    public static final int FILL = 0xff28507f;
    public static final int ACCENT = 0xff5cadff;
    public static final int TEXT = 0xffdfe4ee;
    public static final int DIM = 0xff8d96a8;
    public static final int SLOW = 0xffc08f45;
    public static final int ALARM = 0xf0521a20;

    private Theme() {}

    /** Leaves Nuklear only the scrollbars to paint, and sizes its gaps. */
    static void apply(NkStyle style, float scale) {
        NkStyleWindow window = style.window().border(0).group_border(0);
        paint(window.fixed_background(), 0);
        window.padding().set(0, 0);
        window.group_padding().set(Math.round(10 * scale), Math.round(8 * scale));
        window.spacing().set(Math.round(4 * scale), Math.round(4 * scale));
        window.scrollbar_size().set(Math.round(4 * scale), 0);
        NkStyleScrollbar bar = style.scrollv().border(0).border_cursor(0).rounding_cursor(2 * scale);
        Stream.of(bar.normal(), bar.hover(), bar.active()).forEach(track -> paint(track, 0));
        paint(bar.cursor_normal(), HOVER);
        paint(bar.cursor_hover(), DIM);
        paint(bar.cursor_active(), DIM);
    }

    static NkColor set(NkColor color, int argb) {
        return color.set((byte) (argb >> 16), (byte) (argb >> 8), (byte) argb, (byte) (argb >> 24));
    }

    private static void paint(NkStyleItem item, int argb) {
        set(item.type(NK_STYLE_ITEM_COLOR).data().color(), argb);
    }
}
