package dev.spindrift.compile;

import dev.spindrift.graph.Cycles;
import dev.spindrift.graph.Node;
import dev.spindrift.value.Parameter;
import dev.spindrift.value.Scalar;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Places an effect's parameters, and the values that follow from them, in an instance's row. */
public final class RowLayout {
    private final Map<Parameter, Integer> parameters = new LinkedHashMap<>();
    private final Map<Cycles, Clock> clocks = new LinkedHashMap<>();
    private final Map<Integer, Node> derived = new LinkedHashMap<>();
    private int size = Row.HEADER_SIZE;

    /** The slots of a wrapped phase and of its rate, and whether it follows the system's clock. */
    public record Clock(int phase, int rate, boolean shared) {}

    RowLayout(List<Parameter> declared) {
        declared.forEach(parameter -> parameters.put(parameter, reserve(parameter.initialComponents().length)));
    }

    /** The floats in a row: a whole number of texels. */
    public int size() {
        return (size + 3) / 4 * 4;
    }

    /** A parameter's first slot, or -1 if the effect doesn't have it. */
    public int slot(Parameter parameter) {
        Integer slot = parameters.get(parameter);
        return slot == null ? -1 : slot;
    }

    public Set<Parameter> parameters() {
        return Collections.unmodifiableSet(parameters.keySet());
    }

    public List<Clock> clocks() {
        return List.copyOf(clocks.values());
    }

    int reserve(int slots) {
        size += slots;
        return size - slots;
    }

    /** A new slot, which holds the value of a graph over other slots. */
    int derive(Scalar value) {
        int slot = reserve(1);
        derived.put(slot, value.node());
        return slot;
    }

    Map<Integer, Node> derived() {
        return derived;
    }

    /** The slots for a phase. The lowered rate stands for it, as equal rates may be lowered in different spaces. */
    Clock clock(Node loweredRate, boolean shared) {
        return clocks.computeIfAbsent(
                new Cycles(loweredRate, shared), key -> new Clock(reserve(1), derive(Scalar.of(loweredRate)), shared));
    }
}
