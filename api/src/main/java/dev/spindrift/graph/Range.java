package dev.spindrift.graph;

import java.util.List;

/**
 * Bounds that a value keeps to. They prove settings valid, and let needless guards fold away.
 *
 * @param low the value is never below this
 * @param high the value is never above this
 */
public record Range(float low, float high) {
    private static final Range ANY = new Range(Float.NEGATIVE_INFINITY, Float.POSITIVE_INFINITY);
    /** The computed sine may pass 1 by a rounding error. */
    private static final Range SINE = new Range(-1.000001f, 1.000001f);

    /** The greatest distance from 0. */
    public float magnitude() {
        return Math.max(-low, high);
    }

    static Range of(Op op, List<Node> operands) {
        Range a = operands.get(0).range();
        Range b = operands.get(Math.min(1, operands.size() - 1)).range();
        Range range =
                switch (op) {
                    case ADD, MIN, MAX, FLOOR, SQRT, EXP2, LOG2 ->
                        new Range(end(op, a.low, b.low), end(op, a.high, b.high));
                    case MUL -> operands.get(0) == operands.get(1) ? corners(op, a.abs(), a.abs()) : corners(op, a, b);
                    case DIV -> b.low > 0 || b.high < 0 ? corners(op, a, b) : ANY;
                    case ABS -> a.abs();
                    case SIN -> SINE;
                    case LESS -> new Range(a.high < b.low ? 1 : 0, a.low < b.high ? 1 : 0);
                    case SELECT -> b.union(operands.get(2).range());
                    case HASH -> new Range(0, Math.nextDown(1f));
                    case AT_BIRTH -> a;
                    default -> ANY;
                };
        return range.low <= range.high ? range : ANY;
    }

    /** A rising operation at one end of its operands' ranges. */
    private static float end(Op op, float a, float b) {
        return (op == Op.EXP2 || op == Op.LOG2) && Float.isInfinite(a) ? a : op.apply(a, b, 0);
    }

    private static Range corners(Op op, Range a, Range b) {
        return corner(op, a.low, b.low)
                .union(corner(op, a.low, b.high))
                .union(corner(op, a.high, b.low))
                .union(corner(op, a.high, b.high));
    }

    /** Values are finite even where their range is not, so 0 times an infinite bound is 0. */
    private static Range corner(Op op, float a, float b) {
        float value = op.apply(a, b, 0);
        return Float.isNaN(value) ? new Range(0, 0) : new Range(value, value);
    }

    private Range union(Range other) {
        return new Range(Math.min(low, other.low), Math.max(high, other.high));
    }

    private Range abs() {
        return new Range(Math.max(0, Math.max(low, -high)), magnitude());
    }
}
