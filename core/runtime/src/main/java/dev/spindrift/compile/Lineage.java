package dev.spindrift.compile;

import dev.spindrift.effect.Effect;
import dev.spindrift.effect.Emitter;
import dev.spindrift.effect.Spawn;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** Finds the longest chain of parents and children, by some measure of each emitter. */
final class Lineage {
    private final Effect effect;
    private final ToDoubleFunction<Emitter> measure;
    private final Map<List<Object>, Double> known = new HashMap<>();

    Lineage(Effect effect, ToDoubleFunction<Emitter> measure) {
        this.effect = effect;
        this.measure = measure;
    }

    double longest() {
        return effect.emitters().stream().mapToDouble(this::longest).max().orElseThrow();
    }

    double longest(Emitter first) {
        return longest(first, 0);
    }

    private double longest(Emitter emitter, int generation) {
        List<Object> key = List.of(emitter.name(), generation);
        Double found = known.get(key);
        if (found != null) {
            return found;
        }
        double below = 0;
        for (Spawn spawn : emitter.links().spawns()) {
            if (generation < spawn.generations()) {
                int next = Math.min(generation + 1, Spawn.MAX_GENERATIONS);
                below = Math.max(below, longest(effect.emitter(spawn.emitter()), next));
            }
        }
        double length = below + measure.applyAsDouble(emitter);
        known.put(key, length);
        return length;
    }
}
