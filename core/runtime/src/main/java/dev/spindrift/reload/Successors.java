package dev.spindrift.reload;

import dev.spindrift.effect.Effect;
import dev.spindrift.load.Catalog;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/** Finds the newest version of an effect that the game may have kept from before a reload. */
final class Successors {
    /** The effects of plugins that have been loaded again, and how to find each in a later catalog. */
    private final Map<Effect, Heir> outdated = new WeakHashMap<>();

    private final Map<Effect, Effect> found = new WeakHashMap<>();

    /** The effect that is registered under a name or, if that is a variant, perhaps its original. */
    private record Heir(String name, boolean original) {}

    /** Notes that these effects have left the catalog. */
    void outdate(List<Effect> effects) {
        effects.forEach(effect -> outdated.put(effect, new Heir(effect.name(), false)));
        effects.forEach(effect -> outdated.putIfAbsent(effect.original(), new Heir(effect.name(), true)));
        found.clear();
    }

    /** Notes that they are back. */
    void restore(List<Effect> effects) {
        effects.forEach(effect -> outdated.keySet().removeAll(List.of(effect, effect.original())));
        found.clear();
    }

    /** The answer is the same object until the next reload. */
    Effect of(Effect effect, Catalog catalog) {
        if (outdated.isEmpty()) {
            return effect;
        }
        Effect newest = found.get(effect);
        if (newest == null) {
            newest = find(effect, catalog);
            if (newest != effect) {
                found.put(effect, newest);
            }
        }
        return newest;
    }

    private Effect find(Effect effect, Catalog catalog) {
        Heir direct = outdated.get(effect);
        Heir heir = direct != null ? direct : outdated.get(effect.original());
        Effect registered = heir == null ? effect : catalog.effectOr(heir.name(), effect);
        if (registered == effect || (direct != null && !direct.original())) {
            return registered;
        }
        return registered.original().withOptionsOf(effect);
    }
}
