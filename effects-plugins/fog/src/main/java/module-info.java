/** Height fog as a screen effect. */
module dev.spindrift.fog {
    requires transitive dev.spindrift.api;

    exports dev.spindrift.fog;

    opens dev.spindrift.fog;

    provides dev.spindrift.plugin.EffectPlugin with
            dev.spindrift.fog.FogPlugin;
}
