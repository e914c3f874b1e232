/** The fracture effect plugin. */
module dev.spindrift.fracture {
    requires transitive dev.spindrift.api;

    exports dev.spindrift.fracture;

    // The api reads the shader from this package.
    opens dev.spindrift.fracture;

    provides dev.spindrift.plugin.EffectPlugin with
            dev.spindrift.fracture.FracturePlugin;
}
