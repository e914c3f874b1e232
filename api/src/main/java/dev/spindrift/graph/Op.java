package dev.spindrift.graph;

/**
 * The closed set of operations. Each is bare: {@code dev.spindrift.value} guards the edge cases with more nodes, so
 * that all back ends agree on them, and the guards fold away where a value's range shows that they are not needed.
 */
public enum Op {
    /** A number. */
    CONSTANT,
    /** One component of a {@link Source}. */
    INPUT,
    /** {@code a + b}. */
    ADD,
    /** {@code a * b}. */
    MUL,
    /** {@code a / b}, where b is not 0. */
    DIV,
    /** The lesser of a and b. */
    MIN,
    /** The greater of a and b. */
    MAX,
    /** {@code |a|}. */
    ABS,
    /** The greatest whole number that is not above a. */
    FLOOR,
    /** The square root of a, which is not negative. */
    SQRT,
    /** The sine of a radians. */
    SIN,
    /** 2 to the power a, for a from -126 to 126. */
    EXP2,
    /** The base-2 logarithm of a, which is positive. */
    LOG2,
    /** 1 if {@code a < b}, else 0. */
    LESS,
    /** b where a is 1, and c where a is 0. */
    SELECT,
    /** A uniform number from 0 to below 1, made from the bits of a, b and c. */
    HASH,
    /** The node's {@link Table} at index a. */
    LOOKUP,
    /** The value that a had when the particle was born. */
    AT_BIRTH,
    /** A call of the node's {@link JavaFunction}, with as many results as the node's index says. */
    CALL,
    /** The result of call a that has the node's index. */
    RESULT;

    /** Applies an arithmetic operation, {@link #ADD} to {@link #HASH}. Operands that it doesn't take are ignored. */
    public float apply(float a, float b, float c) {
        return switch (this) {
            case ADD -> a + b;
            case MUL -> a * b;
            case DIV -> a / b;
            case MIN -> Math.min(a, b);
            case MAX -> Math.max(a, b);
            case ABS -> Math.abs(a);
            case FLOOR -> (float) Math.floor(a);
            case SQRT -> (float) Math.sqrt(a);
            case SIN -> FloatMath.sineOfTurns(FloatMath.wrappedTurns(a));
            case EXP2 -> FloatMath.exp2(a);
            case LOG2 -> FloatMath.log2(a);
            case LESS -> FloatMath.less(a, b);
            case SELECT -> FloatMath.select(a, b, c);
            case HASH -> FloatMath.hash(a, b, c);
            default -> throw new IllegalStateException(this + " is not arithmetic");
        };
    }
}
