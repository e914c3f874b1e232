package dev.spindrift.demo.cli;

import dev.spindrift.demo.scenes.Scenes;
import dev.spindrift.demo.tweak.Tweaks;
import dev.spindrift.plugin.PluginInfo;
import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Prints the names that the other commands take. */
@Command(name = "list", description = "Lists every plugin, effect and scene.")
final class ListCommand implements Runnable {
    private static final String ROW = "  %-16s %s%n";

    @Spec
    CommandSpec spec = CommandSpec.create();

    @Override
    public void run() {
        PrintWriter out = spec.commandLine().getOut();
        List<PluginInfo> plugins = Repertoire.plugins();
        out.println("Plugins");
        plugins.forEach(plugin -> out.printf(ROW, plugin.id(), plugin.description()));
        out.printf("%nEffects, and what --set can change%n");
        plugins.stream()
                .flatMap(plugin -> plugin.effects().stream())
                .forEach(effect -> out.printf(ROW, effect.name(), String.join(", ", Tweaks.names(effect))));
        out.printf("%nScenes%n");
        Scenes.ALL.forEach(scene -> out.printf(ROW, scene.name(), scene.description()));
    }
}
