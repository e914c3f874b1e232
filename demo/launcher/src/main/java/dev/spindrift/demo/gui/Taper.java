package dev.spindrift.demo.gui;

/**
 * How a slider's travel maps to its values: evenly in {@code asinh(value / knee)}, which is linear up to the knee and
 * logarithmic beyond it.
 *
 * @param low the value at the left end
 * @param high the value at the right end
 * @param knee above 0
 */
public record Taper(float low, float high, double knee) {
    /** A range is wide if it is this many times its usual value, or its lowest. */
    private static final float WIDE = 20;

    /** One that is logarithmic if the range is wide. */
    public static Taper of(float low, float high, float usual) {
        double span = (double) high - low;
        double size = usual == 0 ? 1 : Math.abs(usual);
        if (low > 0 && high > WIDE * low) {
            return new Taper(low, high, Math.max(low, size / WIDE));
        }
        return span > WIDE * size ? new Taper(low, high, size / 2) : linear(low, high);
    }

    /** One that is even. */
    public static Taper linear(float low, float high) {
        return new Taper(low, high, 1000.0 * Math.max(Math.abs(low), Math.abs(high)));
    }

    /** From 0 to 1. */
    float travel(float value) {
        return (float) Math.max(0, Math.min(1, (bend(value) - bend(low)) / (bend(high) - bend(low))));
    }

    /** The value, with no more digits than a thousandth of the travel can tell apart. */
    float value(float travel) {
        if (travel <= 0 || travel >= 1) {
            return travel <= 0 ? low : high;
        }
        double exact = exact(travel);
        double unit = Math.pow(10, Math.ceil(Math.log10(exact(travel + 0.0009) - exact)));
        return (float) Math.max(low, Math.min(high, Math.round(exact / unit) * unit));
    }

    private double exact(double travel) {
        return knee * Math.sinh(bend(low) + travel * (bend(high) - bend(low)));
    }

    private double bend(double value) {
        double size = Math.abs(value / knee);
        return Math.copySign(Math.log(size + Math.hypot(size, 1)), value);
    }
}
