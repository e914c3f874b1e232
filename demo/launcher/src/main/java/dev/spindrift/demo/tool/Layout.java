package dev.spindrift.demo.tool;

import dev.spindrift.demo.gui.Area;
import dev.spindrift.demo.gui.Canvas;
import dev.spindrift.demo.gui.Gui;
import dev.spindrift.demo.gui.Theme;
import java.util.List;

/** Where the panels are. */
record Layout(Area toolbar, Area browser, Area picture, Area transport, Area inspector, Area gauges, Area status) {
    /** The width in points that rows have in the right-hand panels. */
    static final float ROW_WIDTH = 268;

    /** Whether a window of so many points leaves room for a picture among the panels. */
    static boolean fits(float width, float height) {
        return width >= 880 && height >= 420;
    }

    static Layout of(Gui gui, int width, int height) {
        float bar = gui.px(42);
        float left = gui.px(160);
        float side = gui.px(ROW_WIDTH + 24);
        float right = width - side;
        float bottom = height - gui.px(26);
        float split = bottom - gui.px(196);
        return new Layout(
                new Area(0, 0, width, bar),
                new Area(0, bar, left, bottom - bar),
                new Area(left, bar, right - left, bottom - 2 * bar),
                new Area(left, bottom - bar, right - left, bar),
                new Area(right, bar, side, split - bar),
                new Area(right, split, side, bottom - split),
                new Area(0, bottom, width, height - bottom));
    }

    /** Paints the panels' grounds, and the lines between them. */
    void paint(Canvas canvas) {
        for (Area area : List.of(toolbar, browser, transport, inspector, gauges, status)) {
            canvas.fill(area, 0, area.width() == status.width() || area.equals(transport) ? Theme.BAR : Theme.PANEL);
        }
        canvas.fill(new Area(0, toolbar.bottom() - 1, toolbar.width(), 1), 0, Theme.LINE);
        canvas.fill(new Area(0, status.y(), status.width(), 1), 0, Theme.LINE);
        canvas.fill(new Area(gauges.x(), gauges.y(), gauges.width(), 1), 0, Theme.LINE);
        canvas.fill(new Area(browser.right() - 1, browser.y(), 1, browser.height()), 0, Theme.LINE);
        canvas.fill(new Area(inspector.x(), browser.y(), 1, browser.height()), 0, Theme.LINE);
    }
}
