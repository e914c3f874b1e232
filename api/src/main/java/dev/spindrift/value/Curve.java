package dev.spindrift.value;

import dev.spindrift.check.Checks;
import dev.spindrift.graph.Table;
import java.util.function.DoubleUnaryOperator;

/** A number that changes as an input runs from 0 to 1, and is level beyond. It is kept as 1,201 even samples. */
public final class Curve {
    /** Keys at hundredths, thirds and sixteenths fall on a sample exactly. */
    private static final int SEGMENTS = 1200;

    private final Table samples;

    private Curve(Table samples) {
        this.samples = samples;
    }

    /**
     * A point that a curve passes through.
     *
     * @param time from 0 to 1
     * @param value the curve's value there
     * @param slopeIn the slope on arriving
     * @param slopeOut the slope on leaving
     */
    public record Key(float time, float value, float slopeIn, float slopeOut) {}

    /** A key at which the curve is level. */
    public static Key key(float time, float value) {
        return new Key(time, value, 0, 0);
    }

    /** A key with a slope on either side. */
    public static Key key(float time, float value, float slopeIn, float slopeOut) {
        return new Key(time, value, slopeIn, slopeOut);
    }

    /** Straight lines through evenly spaced values. One value makes a level curve. */
    public static Curve linear(float... values) {
        Checks.require(values.length > 0, "a curve needs at least 1 value");
        return new Curve(new Table(values));
    }

    /** From one value to another, with easing. */
    public static Curve eased(float from, float to, Ease ease) {
        return of(t -> from + (to - from) * ease.apply(t));
    }

    /** Cubic Hermite pieces through keys, which must be in order of time. */
    public static Curve keyed(Key... keys) {
        Checks.require(keys.length > 0, "a curve needs at least 1 key");
        for (int i = 0; i < keys.length; i++) {
            float time = keys[i].time();
            Checks.require(time >= 0 && time <= 1, "curve key %d: time must be from 0 to 1, got %s", i, time);
            Checks.require(
                    i == 0 || time > keys[i - 1].time(),
                    "curve key %d: time must be later than that of the key before it, got %s; sort the keys",
                    i,
                    time);
        }
        return of(t -> hermite(keys, t));
    }

    /** Any function of 0 to 1, sampled now. */
    public static Curve of(DoubleUnaryOperator function) {
        float[] samples = new float[SEGMENTS + 1];
        for (int i = 0; i <= SEGMENTS; i++) {
            samples[i] = Checks.finite("a curve's value", (float) function.applyAsDouble((double) i / SEGMENTS));
        }
        return new Curve(new Table(samples));
    }

    private static double hermite(Key[] keys, double time) {
        int next = 0;
        while (next < keys.length && keys[next].time() <= time) {
            next++;
        }
        if (next == 0 || next == keys.length) {
            return keys[Math.max(0, next - 1)].value();
        }
        Key a = keys[next - 1];
        Key b = keys[next];
        double span = b.time() - a.time();
        double t = (time - a.time()) / span;
        double u = 1 - t;
        return a.value()
                + (b.value() - a.value()) * t * t * (3 - 2 * t)
                + span * t * u * (a.slopeOut() * u - b.slopeIn() * t);
    }

    /** The value at a time from 0 to 1. */
    public float at(float time) {
        return samples.at(time * (samples.length() - 1));
    }

    /** The value at an expression from 0 to 1. */
    public Scalar at(Scalar time) {
        return Values.lookup(samples, time.mul(samples.length() - 1));
    }
}
