package dev.spindrift.demo.tool;

import dev.spindrift.demo.gui.Canvas;
import dev.spindrift.demo.gui.Theme;
import dev.spindrift.demo.gui.Widgets;
import dev.spindrift.demo.session.Session;
import dev.spindrift.demo.show.Role;
import dev.spindrift.demo.tweak.Tweaks;
import dev.spindrift.effect.Effect;
import java.util.List;

/** The settings of what is open: of its debug view, and of each of its effects. */
final class Inspector {
    private final Widgets widgets;
    private final Actions actions;
    private final Session session;
    private final ViewControls view;
    private final ParameterControls parameters;
    private final OptionControls options;

    Inspector(Widgets widgets, Actions actions) {
        this.widgets = widgets;
        this.actions = actions;
        session = actions.session();
        view = new ViewControls(widgets, session, actions.monitor());
        parameters = new ParameterControls(widgets, session);
        options = new OptionControls(widgets, session);
    }

    void draw() {
        widgets.gui().row(Widgets.ROW, 0, 96, 52);
        widgets.label(session.scene().name(), Canvas.Style.BOLD, Theme.TEXT);
        if (widgets.button("Copy as Java", false)) {
            actions.copy();
        }
        widgets.explain("Copies the statements that play it with the tuned values (C)");
        if (widgets.button("Reset", false)) {
            session.change(session.take().with(Tweaks.NONE));
        }
        widgets.explain("Puts every value back");
        if (session.hasBackdrop()) {
            widgets.gui().row(Widgets.ROW, 0);
            if (widgets.button("Remove the backdrop", false)) {
                session.setBackdrop(null);
            }
        }
        view.draw();
        List<Role> roles = session.show().roles().stream()
                .filter(role -> !Tweaks.names(role.effect()).isEmpty())
                .toList();
        if (roles.isEmpty()) {
            widgets.paragraph("It has no parameters or options.", Layout.ROW_WIDTH);
        }
        for (Role role : roles) {
            Effect effect = role.effect();
            widgets.heading(roles.size() > 1 ? effect.name() : "Parameters");
            effect.parameters().forEach(parameter -> parameters.draw(role, parameter));
            effect.options().forEach(option -> options.draw(effect, option));
        }
    }
}
