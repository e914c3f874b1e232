package dev.spindrift.plugin;

import dev.spindrift.effect.Effect;
import dev.spindrift.material.Material;
import java.util.List;

/**
 * A plugin that was loaded, and what it registered.
 *
 * @param id its {@linkplain EffectPlugin#id() id}
 * @param description one line on what it does
 * @param effects its effects
 * @param materials its materials
 */
public record PluginInfo(String id, String description, List<Effect> effects, List<Material> materials) {}
