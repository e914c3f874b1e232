package dev.spindrift.demo.tool;

import dev.spindrift.demo.gui.Area;
import dev.spindrift.demo.gui.Canvas;
import dev.spindrift.demo.gui.Gui;
import dev.spindrift.demo.gui.Theme;
import dev.spindrift.demo.gui.Widgets;
import java.util.List;

/** The status line, and the banner that says what is wrong. */
final class Notices {
    private static final float SECONDS_SHOWN = 5;
    private static final int MOST_LINES = 10;

    private String news = "";
    private float age = SECONDS_SHOWN;

    void say(String text) {
        news = text;
        age = 0;
    }

    void tick(float seconds) {
        age += seconds;
    }

    void status(Widgets widgets, Area area) {
        String hint = widgets.takeHint();
        boolean fresh = age < SECONDS_SHOWN;
        Gui gui = widgets.gui();
        gui.canvas()
                .text(
                        area.inset(gui.px(10), 0),
                        fresh ? news : hint.isEmpty() ? Tool.CONTROLS : hint,
                        Canvas.Style.LEFT,
                        fresh ? Theme.ACCENT : hint.isEmpty() ? Theme.DIM : Theme.TEXT);
    }

    static void banner(Gui gui, Area picture, String problem) {
        Canvas canvas = gui.canvas();
        float margin = gui.px(12);
        float leading = gui.px(18);
        Area text = picture.inset(2 * margin, 2 * margin);
        List<String> lines = canvas.wrap(problem, text.width());
        int count = Math.min(lines.size(), MOST_LINES);
        canvas.fill(
                new Area(text.x(), text.y(), text.width(), count * leading).inset(-margin, -margin),
                gui.px(6),
                Theme.ALARM);
        for (int i = 0; i < count; i++) {
            Area line = new Area(text.x(), text.y() + i * leading, text.width(), leading);
            canvas.text(line, lines.get(i), Canvas.Style.LEFT, Theme.TEXT);
        }
    }
}
