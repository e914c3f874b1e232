package dev.spindrift.simulate;

import dev.spindrift.compile.CompiledEmitter;
import dev.spindrift.compile.Given;
import dev.spindrift.effect.Burst;
import java.util.Arrays;

/** Finds the exact times of an emission's births. A birth's key doesn't depend on how time was cut into steps. */
final class Schedule {
    /** Forgives the rounding that would put a birth at the very end of a step into the next one. */
    private static final double TOLERANCE = 1e-6;

    private static final int BY_TIME = -1;
    private static final int BY_DISTANCE = -2;

    private final Emission emission;
    private final Run run;
    private final CompiledEmitter.Timing slots;
    private final Burst[] bursts;
    private final int[] burstCountSlots;
    private final long[] burstsDone;
    private long key;
    private long loop;
    private double loopStart;
    private double from;
    private double byTime;
    private double byDistance;
    private boolean over;

    Schedule(Emission emission) {
        this.emission = emission;
        run = emission.run;
        slots = emission.pool.compiled.timing();
        bursts = emission.pool.compiled.definition().timing().bursts().toArray(new Burst[0]);
        burstCountSlots = new int[bursts.length];
        Arrays.setAll(burstCountSlots, slots.burstCounts()::get);
        burstsDone = new long[bursts.length];
    }

    /** Begins as if all births before a time had happened, at the present rate. */
    void start(long seed, double time) {
        key = Seeds.mix(seed, emission.pool.number);
        from = time;
        loopStart = run.get(slots.delay());
        double elapsed = Math.max(0, time - loopStart);
        if (loops()) {
            loop = (long) (elapsed / duration());
            loopStart += loop * duration();
        }
        byTime = elapsed * run.get(slots.rate());
        for (int i = 0; i < bursts.length; i++) {
            double passed = Math.ceil((time - loopStart - bursts[i].time()) / bursts[i].interval());
            burstsDone[i] = (long) Math.max(0, passed);
        }
    }

    void stop() {
        over = true;
    }

    /** Whether there will be no more births. */
    boolean isOver() {
        if (over || slots.flows() || loops()) {
            return over;
        }
        for (int i = 0; i < bursts.length; i++) {
            if (burstsDone[i] < bursts[i].times()) {
                return false;
            }
        }
        return true;
    }

    /** How far a time is through its loop, from 0 to 1. */
    float progress(double time) {
        double loops = Math.max(0, time - loopStart) / duration();
        return (float) (loops() ? loops % 1 : Math.min(1, loops));
    }

    /** Gives the nursery's last birth, which a parent or the game caused, the progress of so many seconds ago. */
    void giveProgress(float ago) {
        if (slots.progress() >= 0 && run.started) {
            emission.pool.workspace.nursery.give(Given.PROGRESS, progress(run.time - ago));
        }
    }

    /** Gives birth to all that is due in the step that the instance has just taken. */
    void emit() {
        double start = Math.max(from, run.time - run.step);
        while (!over && loopStart <= run.time && from <= run.time) {
            double loopEnd = Math.max(loopStart + duration(), start);
            double a = Math.max(start, loopStart);
            double b = Math.min(run.time, loopEnd);
            for (int i = 0; i < bursts.length; i++) {
                burst(i);
            }
            if (b > a && slots.flows()) {
                byTime = flow(BY_TIME, byTime, run.get(slots.rate()) * (b - a), a, b);
                byDistance = flow(BY_DISTANCE, byDistance, run.get(slots.distanceRate()) * run.speed * (b - a), a, b);
            }
            if (run.time < loopEnd) {
                return;
            }
            over = !loops();
            if (!over) {
                loop++;
                loopStart = loopEnd;
                Arrays.fill(burstsDone, 0);
            }
        }
    }

    private void burst(int index) {
        Burst burst = bursts[index];
        for (; burstsDone[index] < burst.times(); burstsDone[index]++) {
            double offset = burst.time() + burstsDone[index] * (double) burst.interval();
            if (loopStart + offset > run.time || offset >= duration() - TOLERANCE) {
                return;
            }
            long burstKey = Seeds.mix(Seeds.mix(Seeds.mix(key, index), loop), burstsDone[index]);
            int count = emission.pool.admit(emission, Math.round((double) run.get(burstCountSlots[index])));
            for (int i = 0; i < count; i++) {
                birth(burstKey, i, loopStart + offset);
            }
        }
    }

    /** Spreads births evenly from a to b: one each time that the running total passes a whole number. */
    private double flow(int source, double total, double amount, double a, double b) {
        long done = (long) (total + TOLERANCE);
        long due = (long) (total + amount + TOLERANCE) - done;
        if (due > 0) {
            int count = emission.pool.admit(emission, due);
            long flowKey = Seeds.mix(key, source);
            double spacing = (b - a) / amount;
            for (int i = 0; i < count; i++) {
                birth(flowKey, done + i, a + (done + i + 1 - total) * spacing);
            }
        }
        return total + amount;
    }

    private void birth(long sourceKey, long index, double time) {
        Nursery nursery = emission.pool.workspace.nursery;
        nursery.add(emission.pool, run.row, sourceKey + index, index, time < run.time ? (float) (run.time - time) : 0);
        if (slots.progress() >= 0) {
            nursery.give(Given.PROGRESS, (float) Math.min(1, (time - loopStart) / duration()));
        }
    }

    private double duration() {
        return run.get(slots.duration());
    }

    private boolean loops() {
        return run.get(slots.looping()) != 0;
    }
}
