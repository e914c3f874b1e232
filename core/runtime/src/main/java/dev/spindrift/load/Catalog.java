package dev.spindrift.load;

import com.google.inject.ConfigurationException;
import com.google.inject.spi.Message;
import dev.spindrift.check.Checks;
import dev.spindrift.effect.Effect;
import dev.spindrift.material.Material;
import dev.spindrift.plugin.PluginInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** The definitions that plugins have registered, by name in any letter case. */
public final class Catalog {
    private static final System.Logger LOG = System.getLogger("dev.spindrift");

    private final Map<String, PluginInfo> plugins = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, Effect> effects = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, Material> materials = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final List<String> failures = new ArrayList<>();

    Catalog() {}

    public List<PluginInfo> plugins() {
        return List.copyOf(plugins.values());
    }

    /** One line for each plugin that could not be loaded. */
    public List<String> failures() {
        return List.copyOf(failures);
    }

    public Effect effect(String name) {
        return find("effect", name, effects);
    }

    public Material material(String name) {
        return find("material", name, materials);
    }

    private <T> T find(String kind, String name, Map<String, T> known) {
        T found = known.get(name.strip());
        if (found == null) {
            String message =
                    Checks.unknown("the system", kind, name, known.keySet()).getMessage();
            throw new IllegalArgumentException(
                    failures.isEmpty() ? message : message + ". Note that " + String.join("; ", failures));
        }
        return found;
    }

    /** Takes all of a plugin's definitions or, if any name is taken, none. */
    void commit(PluginInfo plugin) {
        requireNew("plugin id", List.of(plugin.id()), plugins);
        requireNew("effect name", plugin.effects().stream().map(Effect::name).toList(), effects);
        requireNew(
                "material name", plugin.materials().stream().map(Material::name).toList(), materials);
        plugins.put(plugin.id(), plugin);
        plugin.effects().forEach(effect -> effects.put(effect.name(), effect));
        plugin.materials().forEach(material -> materials.put(material.name(), material));
    }

    private static void requireNew(String kind, List<String> names, Map<String, ?> known) {
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        taken.addAll(known.keySet());
        names.forEach(name -> Checks.require(taken.add(name), "the %s \"%s\" is taken; choose another", kind, name));
    }

    private static String reason(Throwable thrown) {
        if (thrown instanceof ConfigurationException unbound) {
            return unbound.getErrorMessages().stream().map(Message::getMessage).collect(Collectors.joining(" "));
        }
        return String.valueOf(thrown instanceof IllegalArgumentException ? thrown.getMessage() : thrown);
    }

    void fail(String plugin, Throwable cause) {
        Throwable root = cause;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        String failure = plugin + " was not loaded: " + reason(root).replaceAll("\\s*\\R\\s*", " ");
        failures.add(failure);
        LOG.log(System.Logger.Level.WARNING, failure);
    }
}
