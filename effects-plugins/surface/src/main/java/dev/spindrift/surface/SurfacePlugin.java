package dev.spindrift.surface;

import dev.spindrift.plugin.EffectPlugin;
import dev.spindrift.plugin.Registrar;

/** Registers {@link Surface}. */
public final class SurfacePlugin implements EffectPlugin {
    /** For the service loader. */
    public SurfacePlugin() {}

    @Override
    public String id() {
        return "surface";
    }

    @Override
    public String description() {
        return "A mesh with waves and a flowing layer: water, a flag, a force field.";
    }

    @Override
    public void register(Registrar registrar) {
        registrar.add(Surface.effect());
        registrar.add(Surface.material());
    }
}
