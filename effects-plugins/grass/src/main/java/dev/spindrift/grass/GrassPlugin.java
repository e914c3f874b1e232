package dev.spindrift.grass;

import dev.spindrift.plugin.EffectPlugin;
import dev.spindrift.plugin.Registrar;

/** Registers {@link Grass}. */
public final class GrassPlugin implements EffectPlugin {
    /** For the service loader. */
    public GrassPlugin() {}

    @Override
    public String id() {
        return "grass";
    }

    @Override
    public String description() {
        return "A field of blades that sway in the wind and bend away from what pushes them.";
    }

    @Override
    public void register(Registrar registrar) {
        registrar.add(Grass.effect());
        registrar.add(Grass.material());
    }
}
