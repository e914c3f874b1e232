package dev.spindrift.plugin;

import dev.spindrift.effect.Effect;
import dev.spindrift.material.Material;

/** Takes a plugin's definitions, which games then find by name. Names ignore letter case. */
public interface Registrar {
    /** Registers an effect, a screen effect too, under its own name. */
    void add(Effect effect);

    /** Registers a material under its own name. */
    void add(Material material);
}
