/** Waves and a flowing layer on a mesh. */
module dev.spindrift.surface {
    requires transitive dev.spindrift.api;

    exports dev.spindrift.surface;

    opens dev.spindrift.surface;

    provides dev.spindrift.plugin.EffectPlugin with
            dev.spindrift.surface.SurfacePlugin;
}
