package dev.spindrift.demo.tool;

import dev.spindrift.ParticleRenderer;
import dev.spindrift.ParticleSystem;
import dev.spindrift.demo.gui.Area;
import dev.spindrift.demo.gui.Canvas;
import dev.spindrift.demo.gui.Gui;
import dev.spindrift.demo.gui.Theme;
import dev.spindrift.demo.gui.Widgets;
import dev.spindrift.demo.session.Session;
import java.util.Locale;

/** The graph of frame times, and the statistics. */
final class Gauges {
    /** In seconds. Counting may take a pass over the particles, and numbers that flicker can't be read. */
    private static final float PERIOD = 0.25f;

    private static final float SMOOTH_FRAME = 1 / 55f;
    private static final float LINE = 14;

    private final Widgets widgets;
    private final Session session;
    private final float[] frames = new float[67];
    private int next;
    private float sinceCount;
    private int framesSinceCount;
    private String pace = "";
    private ParticleSystem.Statistics system;
    private ParticleRenderer.Statistics renderer;

    Gauges(Widgets widgets, Session session) {
        this.widgets = widgets;
        this.session = session;
        system = session.show().system().statistics();
        renderer = session.screening().renderer().statistics();
    }

    /** Notes a frame's length, just after it was drawn. */
    void tick(float seconds) {
        frames[next] = seconds;
        next = (next + 1) % frames.length;
        sinceCount += seconds;
        framesSinceCount++;
        if (sinceCount >= PERIOD) {
            float mean = sinceCount / framesSinceCount;
            pace = String.format(Locale.ROOT, "%.1f ms \u00b7 %.0f fps", 1000 * mean, 1 / mean);
            system = session.show().system().statistics();
            renderer = session.screening().renderer().statistics();
            sinceCount = 0;
            framesSinceCount = 0;
        }
    }

    void draw() {
        widgets.gui().row(18, 0, 150);
        widgets.label("Frame time", Canvas.Style.BOLD, Theme.DIM);
        widgets.label(pace, Canvas.Style.RIGHT, Theme.TEXT);
        graph();
        widgets.gui().row(LINE, 0, 0, 10, 0, 0);
        pair("Particles", count(system.live()), "Update", millis(system.updateNanos()));
        pair("Instances", count(system.instances()), "Render", millis(renderer.cpuNanos()));
        pair("Dropped", count(system.dropped()), "GPU", millis(renderer.gpuNanos()));
        pair("Draws", count(renderer.draws()), "Upload", count(renderer.bytes() / 1000) + " kB");
        widgets.gui().row(LINE, 0, 76, 34);
        for (ParticleSystem.EmitterStatistics emitter : system.emitters()) {
            String why = emitter.emitter() + " of " + emitter.effect() + " is on the " + emitter.backend() + ": "
                    + emitter.reason();
            widgets.label(emitter.emitter(), Canvas.Style.LEFT, Theme.DIM);
            widgets.explain(why);
            widgets.label(count(emitter.live()), Canvas.Style.RIGHT, Theme.TEXT);
            widgets.explain(why);
            widgets.label(emitter.backend().name(), Canvas.Style.RIGHT, Theme.ACCENT);
            widgets.explain(why);
        }
    }

    private void graph() {
        Gui gui = widgets.gui();
        gui.row(36, 0);
        Area area = gui.cell();
        widgets.explain("The length of each recent frame; amber ones miss 60 a second");
        gui.canvas().fill(area, gui.px(4), Theme.BAR);
        Area plot = area.inset(gui.px(3), gui.px(3));
        float mean = 0;
        for (float frame : frames) {
            mean += frame / frames.length;
        }
        float top = 2 * Math.max(SMOOTH_FRAME, mean);
        float pitch = plot.width() / frames.length;
        for (int i = 0; i < frames.length; i++) {
            float frame = frames[(next + i) % frames.length];
            float height = plot.height() * Math.min(1, frame / top);
            Area bar = new Area(plot.x() + i * pitch, plot.bottom() - height, pitch - 1, height);
            gui.canvas().fill(bar, 0, frame > SMOOTH_FRAME ? Theme.SLOW : Theme.ACCENT);
        }
    }

    private void pair(String leftName, String leftValue, String rightName, String rightValue) {
        widgets.label(leftName, Canvas.Style.LEFT, Theme.DIM);
        widgets.label(leftValue, Canvas.Style.RIGHT, Theme.TEXT);
        widgets.gui().cell();
        widgets.label(rightName, Canvas.Style.LEFT, Theme.DIM);
        widgets.label(rightValue, Canvas.Style.RIGHT, Theme.TEXT);
    }

    private static String count(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    private static String millis(long nanos) {
        return nanos < 0 ? "-" : String.format(Locale.ROOT, "%.1f ms", nanos / 1e6);
    }
}
