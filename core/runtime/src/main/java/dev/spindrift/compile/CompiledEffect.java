package dev.spindrift.compile;

import dev.spindrift.effect.Effect;
import dev.spindrift.effect.Emitter;
import dev.spindrift.effect.Spawn;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * All that runs and draws one effect.
 *
 * @param derive works out the row's slots that follow from others: result {@code i} goes to {@code derived.get(i)}
 * @param horizons for each emitter, how far back the births lie that can still show, through any chain of children
 */
public record CompiledEffect(
        String name,
        RowLayout rows,
        Kernel derive,
        List<Integer> derived,
        List<CompiledEmitter> emitters,
        List<Double> horizons) {
    /** Longer steps are divided. */
    public static final double LONGEST_STEP = 1 / 30.0;

    /** Compiles an effect. The result doesn't refer to it. */
    public static CompiledEffect of(Effect effect) {
        RowLayout rows = new RowLayout(effect.parameters());
        Map<String, EmitterCompiler> compilers = new LinkedHashMap<>();
        for (Emitter emitter : effect.emitters()) {
            compilers.put(emitter.name(), new EmitterCompiler(effect, emitter, compilers.size(), rows));
        }
        // What a child inherits may be something that its parent has to inherit in turn.
        for (int before = -1, after = 0; before != after; ) {
            before = after;
            compilers.values().forEach(compiler -> compiler.describeEvents(compilers));
            after = compilers.values().stream()
                    .mapToInt(EmitterCompiler::givenCount)
                    .sum();
        }
        List<CompiledEmitter> emitters =
                compilers.values().stream().map(EmitterCompiler::finish).toList();
        Map<List<Object>, Double> known = new HashMap<>();
        return new CompiledEffect(
                effect.name(),
                rows,
                KernelAssembler.assemble(Map.of(), List.copyOf(rows.derived().values())),
                List.copyOf(rows.derived().keySet()),
                emitters,
                emitters.stream()
                        .map(emitter -> emitter.timing().timed()
                                ? Double.POSITIVE_INFINITY
                                : horizon(effect, emitter.definition(), 0, known))
                        .toList());
    }

    private static double horizon(Effect effect, Emitter emitter, int generation, Map<List<Object>, Double> known) {
        List<Object> key = List.of(emitter.name(), generation);
        Double found = known.get(key);
        if (found != null) {
            return found;
        }
        double longest = 0;
        for (Spawn spawn : emitter.links().spawns()) {
            if (generation < spawn.generations()) {
                int next = Math.min(generation + 1, Spawn.MAX_GENERATIONS);
                longest = Math.max(longest, horizon(effect, effect.emitter(spawn.emitter()), next, known));
            }
        }
        double horizon = longest + emitter.start().lifetime().node().range().high();
        known.put(key, horizon);
        return horizon;
    }
}
