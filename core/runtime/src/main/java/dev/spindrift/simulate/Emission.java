package dev.spindrift.simulate;

import org.joml.Vector3fc;

/** One instance's share of one pool: how many particles it has there, where they can be, and when the next are born. */
public final class Emission {
    final Run run;
    final Pool pool;
    final Schedule schedule;
    /** Around its particles; in a pool that is written once, around the ways of those born lately. */
    final Box box = new Box();
    /** No fewer than its particles alive, and exact after a census. */
    int live;
    /** Its particles in the tiles, dead or alive. Its row is not reused until there are none. */
    int held;
    /** Its children born in this step. */
    int spawned;

    /** On the GPU, the generation of work in which its particles were removed after its end. */
    long purgedIn = Long.MAX_VALUE;

    private final Box earlierBox = new Box();
    private double earlierUntil;
    private double lastDeath;

    Emission(Run run, Pool pool) {
        this.run = run;
        this.pool = pool;
        schedule = new Schedule(this);
    }

    /** No fewer than its particles alive. */
    public int live() {
        return live;
    }

    /** How far any of its particles extends from its position. */
    public float reach() {
        return run.get(pool.compiled.timing().reach());
    }

    /**
     * Notes a birth with so many seconds left to live, and returns the box to add its way to. Two boxes take turns, so
     * that the bounds of a moving instance leave its past behind.
     */
    Box born(float secondsLeft) {
        if (run.time > earlierUntil) {
            earlierBox.set(box);
            earlierUntil = lastDeath;
            box.clear();
        }
        if (run.time + secondsLeft > lastDeath) {
            lastDeath = run.time + secondsLeft;
        }
        return box;
    }

    void recentBirths(Box dest) {
        dest.set(box);
        if (run.time <= earlierUntil) {
            dest.add(earlierBox);
        }
    }

    boolean isPastLastDeath() {
        return run.time >= lastDeath;
    }

    void shift(Vector3fc offset) {
        box.shift(offset);
        earlierBox.shift(offset);
    }
}
