package dev.spindrift.load;

import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Module;
import dev.spindrift.asset.Resources;
import dev.spindrift.check.Checks;
import dev.spindrift.effect.Effect;
import dev.spindrift.material.Material;
import dev.spindrift.plugin.EffectPlugin;
import dev.spindrift.plugin.PluginInfo;
import dev.spindrift.plugin.Registrar;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Loads plugins one by one, so that a broken one costs only itself. */
public final class PluginLoader {
    /** A class path that can't be read fails in the same way for ever. */
    private static final int MOST_FAILURES = 1000;

    private final Catalog catalog = new Catalog();
    private final List<Named> found = new ArrayList<>();

    private record Named(String id, EffectPlugin plugin) {}

    private PluginLoader() {}

    /** Loads the given plugins and those of a class loader, in order of id, with the game's bindings. */
    public static Catalog load(List<EffectPlugin> given, @Nullable ClassLoader classes, List<Module> modules) {
        PluginLoader loader = new PluginLoader();
        given.forEach(loader::name);
        if (classes != null) {
            loader.discover(classes, given.stream().map(EffectPlugin::getClass).collect(Collectors.toSet()));
        }
        if (!loader.found.isEmpty()) {
            Injector root = Guice.createInjector(
                    Stream.<Module>concat(modules.stream(), Stream.of(binder -> binder.requireExplicitBindings()))
                            .toList());
            loader.found.sort(Comparator.comparing(Named::id));
            loader.found.forEach(named -> loader.register(named, root));
        }
        return loader.catalog;
    }

    private void discover(ClassLoader classes, Set<Class<?>> given) {
        Iterator<ServiceLoader.Provider<EffectPlugin>> providers =
                ServiceLoader.load(EffectPlugin.class, classes).stream().iterator();
        for (int failures = 0; failures < MOST_FAILURES; ) {
            String what = "a plugin";
            try {
                if (!providers.hasNext()) {
                    return;
                }
                ServiceLoader.Provider<EffectPlugin> provider = providers.next();
                what = describe(provider.type());
                if (!given.contains(provider.type())) {
                    name(provider.get());
                }
            } catch (ServiceConfigurationError | LinkageError e) {
                catalog.fail(what, e);
                failures++;
            }
        }
    }

    private void name(EffectPlugin plugin) {
        try {
            found.add(new Named(Checks.name("plugin", plugin.id()), plugin));
        } catch (Exception | LinkageError | AssertionError | StackOverflowError e) {
            catalog.fail(describe(plugin.getClass()), e);
        }
    }

    private void register(Named named, Injector root) {
        EffectPlugin plugin = named.plugin();
        List<Effect> effects = new ArrayList<>();
        List<Material> materials = new ArrayList<>();
        try {
            root.createChildInjector(binder -> {
                        binder.bind(Resources.class).toInstance(Resources.of(plugin.getClass()));
                        binder.bind(System.Logger.class)
                                .toInstance(System.getLogger("dev.spindrift.plugin." + named.id()));
                    })
                    .injectMembers(plugin);
            plugin.register(new Registrar() {
                @Override
                public void add(Effect effect) {
                    effects.add(effect);
                }

                @Override
                public void add(Material material) {
                    materials.add(material);
                }
            });
            catalog.commit(
                    new PluginInfo(named.id(), plugin.description(), List.copyOf(effects), List.copyOf(materials)));
        } catch (Exception | LinkageError | AssertionError | StackOverflowError e) {
            catalog.fail(describe(plugin.getClass()), e);
        }
    }

    private static String describe(Class<?> type) {
        CodeSource source = type.getProtectionDomain().getCodeSource();
        return "plugin " + type.getName() + (source == null ? "" : " (" + source.getLocation() + ")");
    }
}
