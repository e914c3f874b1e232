package dev.spindrift.demo.tool;

import dev.spindrift.demo.gui.Widgets;
import dev.spindrift.demo.session.Session;
import dev.spindrift.demo.tweak.Spelling;
import dev.spindrift.effect.Effect;
import dev.spindrift.effect.Option;
import java.util.List;

/** A control for each kind of option. A change derives the effect anew. */
final class OptionControls {
    private final Widgets widgets;
    private final Session session;
    /** The effect and the name of the option whose choices are open. */
    private String open = "";

    OptionControls(Widgets widgets, Session session) {
        this.widgets = widgets;
        this.session = session;
    }

    void draw(Effect effect, Option<?> option) {
        Object value = effect.get(option);
        String shown = session.take().tweaks().text(effect, option.name()).orElseGet(() -> Spelling.of(value));
        List<String> choices = Spelling.choices(option);
        String key = effect.name() + "." + option.name();
        widgets.gui().row(Widgets.ROW, 0);
        if (value instanceof Boolean on) {
            if (widgets.toggle(option.name(), on)) {
                set(effect, option, String.valueOf(!on));
            }
        } else if (choices.isEmpty()) {
            widgets.reading(option.name(), shown);
        } else if (widgets.field(option.name(), shown, key.equals(open))) {
            open = key.equals(open) ? "" : key;
        }
        widgets.explain(option.description());
        if (key.equals(open)) {
            widgets.gui().row(20, 0, 0);
            for (String choice : choices) {
                if (widgets.item(choice, choice.equals(shown))) {
                    set(effect, option, choice);
                }
            }
        }
    }

    private void set(Effect effect, Option<?> option, String text) {
        session.change(session.take().with(session.take().tweaks().with(effect, option.name(), text)));
    }
}
