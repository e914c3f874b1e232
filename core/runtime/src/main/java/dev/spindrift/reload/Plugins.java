package dev.spindrift.reload;

import dev.spindrift.effect.Effect;
import dev.spindrift.load.Catalog;
import dev.spindrift.load.Causes;
import dev.spindrift.load.Contents;
import dev.spindrift.load.PluginLoader;
import dev.spindrift.load.Source;
import dev.spindrift.plugin.EffectPlugin;
import dev.spindrift.plugin.PluginInfo;
import dev.spindrift.simulate.Simulation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A system's plugins, and their reloading. The watcher's thread looks at files; all else is done on the game's. */
public final class Plugins implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger("dev.spindrift");

    private final PluginLoader loader;
    private final Simulation simulation;
    private final @Nullable Watcher watcher;
    private final Successors successors = new Successors();
    /** What each source held when it was last loaded with no failure. */
    private final Map<Path, Contents> accepted = new HashMap<>();

    /** By source or by recipe. */
    private final Map<Object, String> errors = new LinkedHashMap<>();

    private Catalog catalog;
    private Optional<String> error = Optional.empty();
    private boolean unproven;
    private long reloads;

    /** Loads the given plugins, those of the loader's class path, and then those of the named paths in their order. */
    public Plugins(
            PluginLoader loader, List<EffectPlugin> given, List<Path> named, boolean watch, Simulation simulation) {
        this.loader = loader;
        this.simulation = simulation;
        catalog = loader.load(given);
        watcher = watch ? new Watcher(named) : null;
        List<Contents> sources = watcher != null
                ? watcher.read()
                : Source.in(named, false).stream().map(Source::read).toList();
        sources.forEach(contents -> loader.load(contents, catalog));
        catalog.failures().forEach(line -> LOG.log(System.Logger.Level.WARNING, line));
        if (watcher != null) {
            sources.forEach(this::accept);
            summarize();
            unproven = true;
            watcher.start();
        }
    }

    public Catalog catalog() {
        return catalog;
    }

    public Optional<String> error() {
        return error;
    }

    public long reloads() {
        return reloads;
    }

    /** The newest version of an effect: itself, unless its plugin has been loaded again. */
    public Effect newest(Effect effect) {
        return successors.of(effect);
    }

    /** Makes an effect of the game's, and again whenever its files change if files are being watched. */
    public Effect watched(Supplier<Effect> make, List<Path> files) {
        Recipe recipe = new Recipe(make, files);
        if (watcher != null) {
            watcher.recipes.add(recipe);
        }
        return recipe.effect;
    }

    /**
     * Swaps in what has been saved since the last call.
     *
     * @param trial throws if an effect can't be played or drawn
     */
    public void refresh(Consumer<Effect> trial) {
        if (watcher == null) {
            return;
        }
        if (unproven) {
            unproven = false;
            prove(trial);
        }
        List<Contents> sources = watcher.take();
        if (sources != null) {
            reload(sources, trial);
        }
        for (int i = 0; i < watcher.recipes.size(); i++) {
            if (watcher.recipes.get(i).takeChange()) {
                remake(watcher.recipes.get(i), trial);
            }
        }
    }

    /** A shader that is broken from the start is an edit to be mended too, and must not end the game. */
    private void prove(Consumer<Effect> trial) {
        for (Path source : accepted.keySet()) {
            for (Effect effect : effectsOf(catalog.plugins(source))) {
                try {
                    trial.accept(effect);
                } catch (RuntimeException | Error e) {
                    report(source, Causes.of(e));
                }
            }
        }
        summarize();
    }

    private void reload(List<Contents> sources, Consumer<Effect> trial) {
        Set<Path> present = sources.stream().map(Contents::path).collect(Collectors.toSet());
        errors.keySet().removeIf(key -> key instanceof Path path && !present.contains(path));
        for (Contents contents : sources) {
            Path path = contents.path();
            if (accepted.get(path) != contents) {
                // A new jar may be a deleted one's next version.
                boolean isNew = catalog.plugins(path).isEmpty();
                Catalog next = catalog.without(source -> source.equals(path) || (isNew && !present.contains(source)));
                loader.load(contents, next);
                offer(contents, next, trial);
            }
        }
        summarize();
    }

    private void offer(Contents contents, Catalog next, Consumer<Effect> trial) {
        Path path = contents.path();
        List<String> failures = next.failures(path);
        if (!failures.isEmpty()
                && next.plugins(path).size() < Math.max(1, catalog.plugins(path).size())) {
            report(path, String.join("; ", failures));
            return;
        }
        Catalog last = catalog;
        List<Effect> leaving = difference(last, next);
        catalog = next;
        leaving.forEach(effect -> successors.outdate(effect, inCatalog(effect.name())));
        String cause = swap(leaving, effectsOf(next.plugins(path)), trial);
        if (cause == null) {
            accept(contents);
        } else {
            catalog = last;
            report(path, cause.contains(path.toString()) ? cause : path + ": " + cause);
        }
    }

    /** It holds only the name, so that the outdated effect can be collected. */
    private UnaryOperator<Effect> inCatalog(String name) {
        return otherwise -> catalog.effectOr(name, otherwise);
    }

    private void remake(Recipe recipe, Consumer<Effect> trial) {
        Effect last = recipe.effect;
        String cause;
        try {
            recipe.effect = recipe.make.get();
            successors.outdate(last, otherwise -> recipe.effect);
            cause = swap(List.of(last), List.of(recipe.effect), trial);
        } catch (RuntimeException e) {
            cause = last + ": " + Causes.of(e);
        }
        if (cause == null) {
            errors.remove(recipe);
        } else {
            recipe.effect = last;
            report(recipe, cause);
        }
        summarize();
    }

    /** Moves all instances to their newest versions or, if any of those fails, none; it then returns the cause. */
    private @Nullable String swap(List<Effect> leaving, List<Effect> coming, Consumer<Effect> trial) {
        List<Effect> tried = new ArrayList<>(coming);
        Map<Effect, Effect> swaps = new LinkedHashMap<>();
        try {
            simulation.playing().forEach(effect -> swaps.put(effect, newest(effect)));
            swaps.entrySet().removeIf(swap -> swap.getKey() == swap.getValue());
            tried.addAll(swaps.values());
            tried.forEach(trial);
        } catch (RuntimeException | Error e) {
            leaving.forEach(successors::restore);
            tried.forEach(simulation::retire);
            return Causes.of(e);
        }
        swaps.forEach(simulation::replace);
        leaving.forEach(simulation::retire);
        reloads++;
        return null;
    }

    private void accept(Contents contents) {
        List<String> failures = catalog.failures(contents.path());
        if (failures.isEmpty()) {
            accepted.put(contents.path(), contents);
            errors.remove(contents.path());
        } else {
            errors.put(contents.path(), String.join("; ", failures));
        }
    }

    private static List<Effect> difference(Catalog from, Catalog to) {
        List<Effect> effects = effectsOf(from.plugins());
        effects.removeAll(effectsOf(to.plugins()));
        return effects;
    }

    private static List<Effect> effectsOf(List<PluginInfo> plugins) {
        return plugins.stream()
                .flatMap(plugin -> plugin.effects().stream())
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private void report(Object source, String line) {
        if (!line.equals(errors.put(source, line))) {
            LOG.log(System.Logger.Level.WARNING, line);
        }
    }

    private void summarize() {
        error = errors.values().stream().reduce((first, second) -> first + "\n" + second);
    }

    @Override
    public void close() {
        if (watcher != null) {
            watcher.close();
        }
    }
}
