package dev.spindrift.reload;

import dev.spindrift.effect.Effect;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.UnaryOperator;

/** Finds the newest version of an effect that the game may have kept from before a reload. */
final class Successors {
    private final Map<Effect, Heir> outdated = new WeakHashMap<>();
    private final Map<Effect, Effect> found = new WeakHashMap<>();

    /**
     * How to find an outdated effect's newest version.
     *
     * @param newest gives it, or its argument if there is none any more
     * @param original whether the outdated effect is only what that one's options were changed from
     */
    private record Heir(UnaryOperator<Effect> newest, boolean original) {}

    void outdate(Effect effect, UnaryOperator<Effect> newest) {
        outdated.put(effect, new Heir(newest, false));
        outdated.putIfAbsent(effect.original(), new Heir(newest, true));
        found.clear();
    }

    /** Notes that an effect is the newest after all. */
    void restore(Effect effect) {
        outdated.remove(effect);
        outdated.remove(effect.original());
        found.clear();
    }

    /** The answer is the same object until the next reload. */
    Effect of(Effect effect) {
        if (outdated.isEmpty()) {
            return effect;
        }
        Effect newest = found.get(effect);
        if (newest == null) {
            newest = find(effect);
            if (newest != effect) {
                found.put(effect, newest);
            }
        }
        return newest;
    }

    private Effect find(Effect effect) {
        Heir direct = outdated.get(effect);
        Heir heir = direct != null ? direct : outdated.get(effect.original());
        Effect newest = heir == null ? effect : heir.newest().apply(effect);
        if (newest == effect || (direct != null && !direct.original())) {
            return newest;
        }
        return newest.original().withOptionsOf(effect);
    }
}
