package dev.spindrift.simulate;

import dev.spindrift.graph.Op;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a fused loop computes, apart from where its numbers are. Loops of one shape share a class. Its values are
 * numbered: the inputs first, and then one for each operation.
 */
record LoopShape(List<Port> inputs, List<Operation> operations) {
    /** The operand that an operation can do without: a factor of 1, or an addend of 0. */
    static final int NONE = -1;
    /** A factor of -1, which turns the sum into a difference. */
    static final int MINUS = -2;

    /** Where a loop reads or writes. */
    enum Port {
        REGISTER,
        COLUMN,
        UNIFORM
    }

    /**
     * One operation.
     *
     * @param op null for {@code a * b + c}
     * @param output where its result is stored; null if only the loop itself needs it
     */
    record Operation(
            @Nullable Op op,
            List<Integer> operands,
            @Nullable Port output) {}
}
