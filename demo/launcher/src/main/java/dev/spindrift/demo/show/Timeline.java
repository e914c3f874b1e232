package dev.spindrift.demo.show;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleConsumer;

/** A scene's clock, with what is to happen at set times and what is to happen in every step. */
final class Timeline {
    /** In seconds: a step that rounding has ended just short of a beat still counts as reaching it. */
    private static final double SLACK = 1e-4;

    private final long seed;
    private final List<Beat> beats = new ArrayList<>();
    private final List<Motion> motions = new ArrayList<>();
    private SplittableRandom chance;
    private double now;

    private static final class Beat {
        final double first;
        final double period;
        final Runnable action;
        long count;

        Beat(double first, double period, Runnable action) {
            this.first = first;
            this.period = period;
            this.action = action;
        }
    }

    private record Motion(double start, double seconds, DoubleConsumer action) {}

    Timeline(long seed) {
        this.seed = seed;
        chance = new SplittableRandom(seed);
    }

    double now() {
        return now;
    }

    SplittableRandom chance() {
        return chance;
    }

    void every(double first, double period, Runnable action) {
        beats.add(new Beat(first, period, action));
    }

    void during(double seconds, DoubleConsumer action) {
        motions.add(new Motion(now, seconds, action));
    }

    /** Jumps ahead, leaving out the beats on the way. */
    void skipTo(double time) {
        now = time;
        beats.forEach(beat -> beat.count = Math.max(0, (long) Math.ceil((time - beat.first) / beat.period)));
    }

    /** Fires the beats that are due, and then moves everything to the end of a step. */
    void advance(double seconds) {
        for (int i = 0; i < beats.size(); i++) {
            Beat beat = beats.get(i);
            for (; beat.first + beat.count * beat.period <= now + SLACK; beat.count++) {
                // Each has chance of its own, so that it plays the same whether or not earlier ones were skipped.
                chance = new SplittableRandom(new SplittableRandom(seed + 1 + i).nextLong() + beat.count);
                beat.action.run();
            }
        }
        now += seconds;
        for (int i = 0; i < motions.size(); i++) {
            Motion motion = motions.get(i);
            double age = now - motion.start();
            if (age >= motion.seconds()) {
                motions.remove(i--);
            }
            motion.action().accept(Math.min(age, motion.seconds()));
        }
    }
}
