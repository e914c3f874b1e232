package dev.spindrift.effect;

import static dev.spindrift.value.Values.constant;

import dev.spindrift.value.Scalar;

/**
 * Particles born all at once, in each loop of an emitter.
 *
 * @param count how many
 * @param time seconds into the loop
 * @param times how often it happens in a loop
 * @param interval the seconds between
 */
public record Burst(Scalar count, float time, int times, float interval) {
    /** So many particles at the start. */
    public static Burst of(int count) {
        return of(constant(count));
    }

    /** So many particles at the start, rounded to a whole number. */
    public static Burst of(Scalar count) {
        return new Burst(count, 0, 1, 1);
    }

    /** The same burst, so many seconds in. */
    public Burst at(float seconds) {
        return new Burst(count, seconds, times, interval);
    }

    /** The same burst, so many times in all and so many seconds apart. */
    public Burst repeat(int total, float seconds) {
        return new Burst(count, time, total, seconds);
    }

    /** The same burst, again and again while the emitter runs. */
    public Burst every(float seconds) {
        return repeat(Integer.MAX_VALUE, seconds);
    }
}
