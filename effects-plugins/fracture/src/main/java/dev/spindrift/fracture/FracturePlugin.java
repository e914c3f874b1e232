package dev.spindrift.fracture;

import dev.spindrift.plugin.EffectPlugin;
import dev.spindrift.plugin.Registrar;

/** Lets games and the launcher find {@link Fracture} by name. */
public final class FracturePlugin implements EffectPlugin {
    /** For {@link java.util.ServiceLoader}. */
    public FracturePlugin() {}

    @Override
    public String id() {
        return Fracture.NAME;
    }

    @Override
    public String description() {
        return "Torn, glassy space";
    }

    @Override
    public void register(Registrar registrar) {
        registrar.add(Fracture.effect());
        registrar.add(Fracture.material());
    }
}
