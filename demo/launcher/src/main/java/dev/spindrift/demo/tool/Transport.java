package dev.spindrift.demo.tool;

import dev.spindrift.demo.gui.Icon;
import dev.spindrift.demo.gui.Taper;
import dev.spindrift.demo.gui.Widgets;
import dev.spindrift.demo.session.Clock;
import dev.spindrift.demo.session.Session;
import dev.spindrift.demo.tweak.Numbers;
import java.util.Locale;

/** The buttons and sliders of time. */
record Transport(Widgets widgets, Session session, Clock clock) {
    /** In seconds: the timeline shows so much at once. */
    private static final int PAGE = 10;

    private static final Taper TIMES = Taper.linear(0, PAGE - 0.01f);
    private static final Taper SPEEDS = new Taper(0.05f, 4, 0.1);

    void draw() {
        widgets.gui().row(26, 32, 32, 40, 32, 0, 124);
        button(Icon.RESTART, "Restart (R)", () -> session.seek(0));
        button(Icon.BACK, "A frame back (comma)", () -> clock.step(-1));
        button(clock.isPaused() ? Icon.PLAY : Icon.PAUSE, "Play or pause (Space)", clock::toggle);
        button(Icon.FORWARD, "A frame on (period)", () -> clock.step(1));

        double time = session.show().time();
        double start = PAGE * Math.floor(time / PAGE + 1e-6);
        float within = (float) (time - start);
        float sought = widgets.slider("Time", String.format(Locale.ROOT, "%.2f s", time), within, TIMES);
        widgets.explain("Drag to scrub through these ten seconds");
        if (sought != within) {
            clock.scrub(start + sought);
        }
        float speed = widgets.slider("Speed", Numbers.brief(clock.speed()) + "\u00d7", clock.speed(), SPEEDS);
        widgets.explain("The time scale");
        clock.setSpeed(Math.abs(speed - 1) < 0.08 ? 1 : speed);
    }

    private void button(Icon icon, String hint, Runnable action) {
        if (widgets.button(icon)) {
            action.run();
        }
        widgets.explain(hint);
    }
}
