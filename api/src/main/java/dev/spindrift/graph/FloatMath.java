package dev.spindrift.graph;

/**
 * The operations that {@link Math} lacks, or has only in a form that is slow or differs between JDKs. They use plain
 * arithmetic with no branches, so they give the same bits everywhere and loops over them vectorise.
 */
@SuppressWarnings("FloatingPointLiteralPrecision") // The coefficients stand as they were fitted.
public final class FloatMath {
    /** Adding this to a small number, and taking it away again, rounds it to a whole one. */
    private static final float ROUNDER = 0x1.8p23f;

    private FloatMath() {}

    /** An angle in radians as a part of a turn, from -0.5 to 0.5. */
    public static float wrappedTurns(float radians) {
        float turns = radians * 0.15915494f;
        return turns - (turns + ROUNDER - ROUNDER);
    }

    /** The sine of -0.5 to 0.5 turns, within 5e-7. */
    public static float sineOfTurns(float t) {
        float s = t * t;
        return t
                * (0.25f - s)
                * (25.1327304f + s * (-64.8346855f + s * (67.0440121f + s * (-38.12418f + s * 12.2359303f))));
    }

    /** 2 to the power x, for x from -126 to 126. */
    public static float exp2(float x) {
        float whole = x + ROUNDER - ROUNDER;
        float f = x - whole;
        float tail = 0.0555032721f + f * (0.00961803596f + f * (0.00134004322f + f * 0.00015467365f));
        float power = Float.intBitsToFloat(((int) whole + 127) << 23);
        return power * (1 + f * (0.693147207f + f * (0.240226511f + f * tail)));
    }

    /** The base-2 logarithm of a positive number: the exponent, plus the series of atanh for the rest. */
    public static float log2(float x) {
        int bits = Float.floatToRawIntBits(x);
        int exponent = (bits - 0x3f3504f3) >> 23;
        float mantissa = Float.intBitsToFloat(bits - (exponent << 23));
        float z = (mantissa - 1) / (mantissa + 1);
        float s = z * z;
        return exponent + 2.88539008f * z * (1 + s * (1 / 3f + s * (1 / 5f + s * (1 / 7f + s * (1 / 9f)))));
    }

    /** 1 if {@code a < b}, else 0: even the least difference is scaled past 1. */
    public static float less(float a, float b) {
        return Math.min(Math.max((b - a) * 0x1p100f * 0x1p100f, 0), 1);
    }

    /** One of two finite values, by a condition that is 1 or 0. */
    public static float select(float condition, float yes, float no) {
        return condition * yes + (1 - condition) * no;
    }

    /** A uniform number from 0 to below 1. Adding 0 makes the two zeros alike. */
    public static float hash(float a, float b, float c) {
        int h = stir(Float.floatToRawIntBits(a + 0f) + 0x9e3779b9);
        h = stir(h ^ Float.floatToRawIntBits(b + 0f));
        h = stir(h + Float.floatToRawIntBits(c + 0f));
        return (h >>> 8) * 0x1p-24f;
    }

    private static int stir(int bits) {
        int h = (bits ^ (bits >>> 16)) * 0x7feb352d;
        h = (h ^ (h >>> 15)) * 0x846ca68b;
        return h ^ (h >>> 16);
    }
}
