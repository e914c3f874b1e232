package dev.spindrift.load;

import dev.spindrift.check.Checks;
import dev.spindrift.effect.Effect;
import dev.spindrift.material.Material;
import dev.spindrift.plugin.PluginInfo;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The definitions that plugins have registered, by name in any letter case. */
public final class Catalog {
    private final Map<String, Entry> plugins = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, Effect> effects = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, Material> materials = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final List<Failure> failures = new ArrayList<>();

    private record Entry(PluginInfo info, Origin origin) {}

    private record Failure(String line, @Nullable Path source) {}

    /**
     * Where a plugin came from.
     *
     * @param words its class and its jar, for errors
     * @param source the jar or class folder that the game named; null for any other plugin
     */
    record Origin(String words, @Nullable Path source) {}

    Catalog() {}

    public List<PluginInfo> plugins() {
        return plugins.values().stream().map(Entry::info).toList();
    }

    /** The plugins of one source. */
    public List<PluginInfo> plugins(Path source) {
        return plugins.values().stream()
                .filter(entry -> source.equals(entry.origin().source()))
                .map(Entry::info)
                .toList();
    }

    /** One line for each plugin that could not be loaded. */
    public List<String> failures() {
        return failures.stream().map(Failure::line).toList();
    }

    /** The failures of one source. */
    public List<String> failures(Path source) {
        return failures.stream()
                .filter(failure -> source.equals(failure.source()))
                .map(Failure::line)
                .toList();
    }

    public Effect effect(String name) {
        return find("effect", name, effects);
    }

    public Effect effectOr(String name, Effect otherwise) {
        return effects.getOrDefault(name, otherwise);
    }

    public Material material(String name) {
        return find("material", name, materials);
    }

    /** Words to put before an error in an effect's material: its plugin and jar, or nothing if it is the game's. */
    public String blame(String effect, Material material) {
        Predicate<Material> sameShaders = its -> its.hooks().equals(material.hooks());
        return plugins.values().stream()
                .filter(entry -> Stream.concat(
                                entry.info().materials().stream()
                                        .filter(its -> its.name().equals(material.name())),
                                entry.info().effects().stream()
                                        .filter(its -> its.name().equals(effect))
                                        .flatMap(its -> its.emitters().stream())
                                        .flatMap(emitter -> emitter.look().materials().stream()))
                        .anyMatch(sameShaders))
                .map(entry -> entry.origin().words() + ": ")
                .findFirst()
                .orElse("");
    }

    /** A copy that has nothing of some sources. */
    public Catalog without(Predicate<Path> sources) {
        Predicate<@Nullable Path> kept = source -> source == null || !sources.test(source);
        Catalog copy = new Catalog();
        plugins.values().stream()
                .filter(entry -> kept.test(entry.origin().source()))
                .forEach(entry -> copy.commit(entry.info(), entry.origin()));
        failures.stream().filter(failure -> kept.test(failure.source())).forEach(copy.failures::add);
        return copy;
    }

    private <T> T find(String kind, String name, Map<String, T> known) {
        T found = known.get(name.strip());
        if (found == null) {
            String message =
                    Checks.unknown("the system", kind, name, known.keySet()).getMessage();
            throw new IllegalArgumentException(
                    failures.isEmpty() ? message : message + ". Note that " + String.join("; ", failures()));
        }
        return found;
    }

    /** Takes all of a plugin's definitions or, if any name is taken, none. */
    void commit(PluginInfo plugin, Origin origin) {
        Entry rival = plugins.get(plugin.id());
        if (rival != null) {
            throw new IllegalArgumentException("the plugin id \"" + plugin.id() + "\" is taken by "
                    + rival.origin().words() + "; choose another, or remove one of them");
        }
        requireNew("effect name", plugin.effects().stream().map(Effect::name).toList(), effects);
        requireNew(
                "material name", plugin.materials().stream().map(Material::name).toList(), materials);
        plugins.put(plugin.id(), new Entry(plugin, origin));
        plugin.effects().forEach(effect -> effects.put(effect.name(), effect));
        plugin.materials().forEach(material -> materials.put(material.name(), material));
    }

    private static void requireNew(String kind, List<String> names, Map<String, ?> known) {
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        taken.addAll(known.keySet());
        names.forEach(name -> Checks.require(taken.add(name), "the %s \"%s\" is taken; choose another", kind, name));
    }

    void fail(Origin origin, Throwable cause) {
        failures.add(new Failure(origin.words() + " was not loaded: " + Causes.of(cause), origin.source()));
    }
}
