package dev.spindrift.demo.cli;

import dev.spindrift.ParticleSystem;
import dev.spindrift.demo.scenes.Scenes;
import dev.spindrift.demo.scenes.Solo;
import dev.spindrift.demo.show.Scene;
import dev.spindrift.demo.tweak.Names;
import dev.spindrift.demo.tweak.Tweaks;
import dev.spindrift.plugin.PluginInfo;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** Everything that a name on the command line can mean: the plugins' effects, and the scenes. */
final class Repertoire {
    private Repertoire() {}

    static List<PluginInfo> plugins() {
        try (ParticleSystem system = ParticleSystem.create()) {
            return system.plugins();
        }
    }

    /** The scene of a name or, if it is an effect's, the scene that the function makes of that. */
    static Scene find(String name, Tweaks tweaks, Function<Solo, Scene> staging) {
        Map<String, Supplier<Scene>> known = new LinkedHashMap<>();
        for (PluginInfo plugin : plugins()) {
            plugin.effects().forEach(effect -> known.put(effect.name(), () -> staging.apply(new Solo(effect, tweaks))));
        }
        Scenes.ALL.forEach(scene -> known.putIfAbsent(scene.name(), () -> scene));
        return Names.find("the demo", "effect or scene", name, known.entrySet(), Map.Entry::getKey)
                .getValue()
                .get();
    }
}
