/** What effects and plugins are written against. */
@SuppressWarnings("module") // Core is built later.
module dev.spindrift.api {
    requires transitive jakarta.inject;
    requires transitive org.joml;
    requires transitive org.jspecify;

    exports dev.spindrift.asset;
    exports dev.spindrift.effect;
    exports dev.spindrift.graph;
    exports dev.spindrift.material;
    exports dev.spindrift.play;
    exports dev.spindrift.plugin;
    exports dev.spindrift.value;
    exports dev.spindrift.check to
            dev.spindrift.core;
}
