/** Fields of grass in the wind. */
module dev.spindrift.grass {
    requires transitive dev.spindrift.api;

    exports dev.spindrift.grass;

    opens dev.spindrift.grass;

    provides dev.spindrift.plugin.EffectPlugin with
            dev.spindrift.grass.GrassPlugin;
}
