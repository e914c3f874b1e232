package dev.spindrift.demo.tool;

import dev.spindrift.demo.gui.Taper;
import dev.spindrift.demo.gui.Widgets;
import dev.spindrift.demo.session.Monitor;
import dev.spindrift.demo.session.Session;
import dev.spindrift.demo.tweak.Numbers;
import dev.spindrift.demo.view.View;
import java.util.List;

/** The range and the legend of a debug view, and the choice of stream. */
record ViewControls(Widgets widgets, Session session, Monitor monitor) {
    private static final String HEAT = "Blue is least, then red and yellow; white is the range.";

    void draw() {
        switch (session.take().view().kind()) {
            case OFFSETS ->
                range(
                        "Offsets",
                        0.001f,
                        0.5f,
                        "Hue is the direction, red to the right. Full brightness is the range,"
                                + " in picture heights.");
            case OVERDRAW -> range("Overdraw", 1, 1000, "Layers shaded, hidden ones too. " + HEAT);
            case STREAM -> {
                range("Stream", 0.01f, 1000, HEAT + " A vector's x, y and z are red, green and blue.");
                streams();
            }
            case PICTURE -> {}
        }
    }

    private void range(String title, float low, float high, String legend) {
        widgets.heading(title);
        widgets.paragraph(legend, Layout.ROW_WIDTH);
        widgets.gui().row(Widgets.ROW, 0);
        float range = monitor.range();
        monitor.setRange(widgets.slider("range", Numbers.brief(range), range, new Taper(low, high, low)));
    }

    private void streams() {
        List<String> names = session.show().roles().stream()
                .flatMap(role -> View.streams(role.effect()))
                .distinct()
                .toList();
        widgets.gui().row(Widgets.ROW, 0, 0, 0);
        for (String name : names) {
            if (widgets.button(name, name.equals(session.take().view().stream()))) {
                session.change(session.take().as(new View(View.Kind.STREAM, name)));
            }
        }
    }
}
