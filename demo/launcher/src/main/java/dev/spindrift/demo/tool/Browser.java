package dev.spindrift.demo.tool;

import dev.spindrift.demo.gui.Widgets;
import dev.spindrift.demo.scenes.Scenes;
import dev.spindrift.demo.session.Session;
import dev.spindrift.plugin.PluginInfo;

/** The list of scenes, and of every plugin's effects. */
record Browser(Widgets widgets, Session session) {
    void draw() {
        widgets.heading("Scenes");
        Scenes.ALL.forEach(scene -> entry(scene.name(), scene.description()));
        widgets.heading("Effects");
        for (PluginInfo plugin : session.repertoire().system().plugins()) {
            plugin.effects().forEach(effect -> entry(effect.name(), plugin.id() + ": " + plugin.description()));
        }
    }

    private void entry(String name, String description) {
        widgets.gui().row(19, 0);
        if (widgets.item(name, name.equals(session.scene().name()))) {
            session.open(name);
        }
        widgets.explain(description);
    }
}
