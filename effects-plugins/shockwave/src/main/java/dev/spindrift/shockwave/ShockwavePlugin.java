package dev.spindrift.shockwave;

import dev.spindrift.plugin.EffectPlugin;
import dev.spindrift.plugin.Registrar;

/** Lets games and the launcher find {@link Shockwave} by name. */
public final class ShockwavePlugin implements EffectPlugin {
    /** For {@link java.util.ServiceLoader}. */
    public ShockwavePlugin() {}

    @Override
    public String id() {
        return Shockwave.NAME;
    }

    @Override
    public String description() {
        return "An expanding ring that bends the scene and tints it";
    }

    @Override
    public void register(Registrar registrar) {
        registrar.add(Shockwave.effect());
        registrar.add(Shockwave.material());
    }
}
