package dev.spindrift.demo.tool;

import dev.spindrift.demo.gui.Canvas;
import dev.spindrift.demo.gui.Theme;
import dev.spindrift.demo.gui.Widgets;
import dev.spindrift.demo.session.Session;
import dev.spindrift.demo.view.View;
import dev.spindrift.effect.Backend;
import java.util.List;

/** The views, the back end and the screenshot button. */
record Toolbar(Widgets widgets, Actions actions) {
    void draw() {
        Session session = actions.session();
        widgets.gui().row(26, 146, 76, 76, 76, 76, 6, 70, 0, 50, 50, 50, 6, 96);
        widgets.label("Spindrift", Canvas.Style.BOLD, Theme.ACCENT);
        view("Picture", View.Kind.PICTURE, "The effects as they look (1)");
        view("Offsets", View.Kind.OFFSETS, "How distortion moves each pixel (2)");
        view("Overdraw", View.Kind.OVERDRAW, "How many times each pixel is shaded (3)");
        view("Stream", View.Kind.STREAM, "A value of each particle, as colour (4)");
        widgets.gui().cell();
        if (widgets.button("Bounds", actions.monitor().showsBounds())) {
            actions.monitor().toggleBounds();
        }
        widgets.explain("The box that each instance is culled by; those on the GPU have none (B)");
        widgets.gui().cell();
        for (Backend backend : List.of(Backend.AUTO, Backend.CPU, Backend.GPU)) {
            String name = backend == Backend.AUTO ? "Auto" : backend.name();
            if (widgets.button(name, session.take().backend() == backend)) {
                session.change(session.take().on(backend));
            }
            widgets.explain("Where particles are simulated");
        }
        widgets.gui().cell();
        if (widgets.button("Screenshot", false)) {
            actions.screenshot();
        }
        widgets.explain("Saves the picture, with no panels, under a new name (S)");
    }

    private void view(String name, View.Kind kind, String hint) {
        if (widgets.button(name, actions.session().take().view().kind() == kind)) {
            actions.view(kind);
        }
        widgets.explain(hint);
    }
}
