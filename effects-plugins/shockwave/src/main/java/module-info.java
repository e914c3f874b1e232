/** The shockwave effect plugin. */
module dev.spindrift.shockwave {
    requires transitive dev.spindrift.api;

    exports dev.spindrift.shockwave;

    // The api reads the shader from this package.
    opens dev.spindrift.shockwave;

    provides dev.spindrift.plugin.EffectPlugin with
            dev.spindrift.shockwave.ShockwavePlugin;
}
