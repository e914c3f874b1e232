package dev.spindrift.compile;

import dev.spindrift.effect.Effect;
import dev.spindrift.effect.Emitter;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/**
 * All that runs and draws one effect.
 *
 * @param derive works out the row's slots that follow from others: result {@code i} goes to {@code derived.get(i)}
 * @param longestChain the longest that a birth can show for, through any chain of children
 * @param generations the most generations of children below one birth
 * @param horizons for each emitter, how far back the births lie that can still show, through any chain of children
 */
public record CompiledEffect(
        String name,
        RowLayout rows,
        Kernel derive,
        List<Integer> derived,
        List<CompiledEmitter> emitters,
        List<Double> horizons,
        double longestChain,
        int generations) {
    /** Longer steps are divided. */
    public static final double LONGEST_STEP = 1 / 30.0;

    /**
     * Compiles an effect, some of whose emitters are to be stepped even if they needn't be. The result doesn't refer to
     * it.
     */
    public static CompiledEffect of(Effect effect, IntPredicate stepped) {
        RowLayout rows = new RowLayout(effect.parameters());
        Map<String, EmitterCompiler> compilers = new LinkedHashMap<>();
        for (Emitter emitter : effect.emitters()) {
            compilers.put(
                    emitter.name(),
                    new EmitterCompiler(effect, emitter, compilers.size(), rows, stepped.test(compilers.size())));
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
        Lineage seconds = new Lineage(
                effect, emitter -> emitter.start().lifetime().node().range().high());
        Lineage generations = new Lineage(effect, emitter -> 1);
        return new CompiledEffect(
                effect.name(),
                rows,
                KernelAssembler.assemble(Map.of(), List.copyOf(rows.derived().values())),
                List.copyOf(rows.derived().keySet()),
                emitters,
                emitters.stream()
                        .map(emitter -> emitter.timing().timed()
                                ? Double.POSITIVE_INFINITY
                                : seconds.longest(emitter.definition()))
                        .toList(),
                seconds.longest(),
                (int) generations.longest() - 1);
    }

    /** An emitter, and all that it is tied to by spawns in either direction. */
    public BitSet family(int number) {
        BitSet family = new BitSet();
        family.set(number);
        for (int before = 0; before != family.cardinality(); ) {
            before = family.cardinality();
            for (int parent = 0; parent < emitters.size(); parent++) {
                for (CompiledEmitter.Event event : emitters.get(parent).events()) {
                    for (CompiledEmitter.Children children : event.children()) {
                        boolean tied = family.get(parent) || family.get(children.emitter());
                        family.set(parent, tied);
                        family.set(children.emitter(), tied);
                    }
                }
            }
        }
        return family;
    }
}
