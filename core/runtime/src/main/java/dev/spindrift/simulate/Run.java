package dev.spindrift.simulate;

import dev.spindrift.compile.Row;
import org.joml.Vector3d;
import org.joml.Vector3fc;

/**
 * An instance from its time 0 on: its row, its clock and its emissions. A seek starts a new run for the same handle.
 */
public final class Run {
    final Playback playback;
    final Population population;
    final int row;
    final Emission[] emissions;
    double time;
    /** The seconds that the present step covers. */
    double step;
    /** How fast it moves in the present step. */
    double speed;
    /** Into how many steps the present update is cut for it. */
    int steps;

    /** The system's seconds from the end of its present step to the end of the update. */
    double lag;

    /** The time at which it was stopped. */
    double stoppedAt = Double.POSITIVE_INFINITY;
    /** When it last scheduled a birth on the GPU: by its own time, and by the queue's generation. */
    double lastGpuBirth = Double.NEGATIVE_INFINITY;

    long lastGpuGeneration = -1;
    boolean started;
    boolean alive = true;
    /** Whether its derived slots are out of date. */
    boolean stale = true;

    private final Rows rows;
    private final float[] target = new float[Row.POSE_SIZE];
    private boolean moving;
    private boolean moved;

    /** Starts with the parameters and the pose of another row. */
    Run(Playback playback, Population population, int model) {
        this.playback = playback;
        this.population = population;
        rows = population.rows;
        row = rows.take(model);
        set(Row.ALIVE, 1);
        System.arraycopy(rows.data(), row * rows.stride() + Row.POSE, target, 0, Row.POSE_SIZE);
        rest();
        setTime(0);
        emissions = new Emission[population.pools.length];
        for (Pool pool : population.pools) {
            join(pool);
        }
    }

    /** Takes a fresh share of a pool. */
    void join(Pool pool) {
        emissions[pool.number] = new Emission(this, pool);
        pool.seat(row, emissions[pool.number]);
    }

    public int row() {
        return row;
    }

    /** A slot of its row. */
    public float get(int slot) {
        return rows.get(row, slot);
    }

    void set(int slot, float value) {
        rows.set(row, slot, value);
    }

    /** Sets one number of the pose that it will reach by the end of the next update; before its first, at once. */
    void aim(int slot, float value, boolean atOnce) {
        target[slot - Row.POSE] = value;
        moving = true;
        if (atOnce || !started) {
            set(slot, value);
            set(slot - Row.POSE + Row.LAST_POSE, value);
            stale = true;
        }
    }

    /** Takes the pose that another run was heading for. */
    void aimLike(Run other) {
        for (int i = 0; i < Row.POSE_SIZE; i++) {
            aim(Row.POSE + i, other.target[i], true);
        }
    }

    void shift(Vector3fc offset) {
        for (int axis = 0; axis < 3; axis++) {
            target[axis] += offset.get(axis);
            set(Row.POSE + axis, get(Row.POSE + axis) + offset.get(axis));
            set(Row.LAST_POSE + axis, get(Row.LAST_POSE + axis) + offset.get(axis));
        }
    }

    /** Takes a step, and one of so many even parts of the way to its target. */
    void advance(double seconds, int partsLeft) {
        step = seconds;
        set(Row.STEP, (float) seconds);
        setTime(time + seconds);
        if (moved) {
            rest();
        }
        if (moving) {
            move(partsLeft);
        }
    }

    /** Takes a step of a replay, standing still. */
    void replayTo(double next) {
        step = next - time;
        set(Row.STEP, (float) step);
        setTime(next);
        if (moved) {
            rest();
        }
    }

    /** Sits out a step that other instances need. */
    void idle() {
        step = 0;
        set(Row.STEP, 0);
    }

    void setTime(double seconds) {
        time = seconds;
        long epoch = (long) (seconds / Row.EPOCH_SECONDS);
        set(Row.EPOCH, (float) epoch);
        set(Row.CLOCK, (float) (seconds - epoch * Row.EPOCH_SECONDS));
    }

    private void rest() {
        rows.copy(row, Row.POSE, row, Row.LAST_POSE, Row.POSE_SIZE);
        for (int axis = 0; axis < 3; axis++) {
            set(Row.TRAVEL + axis, 0);
        }
        speed = 0;
        moved = false;
        stale = true;
    }

    private void move(int partsLeft) {
        double turnSquared = 0;
        for (int slot = Row.POSE; slot < Row.POSE + Row.POSE_SIZE; slot++) {
            float goal = target[slot - Row.POSE];
            set(slot, partsLeft == 1 ? goal : get(slot) + (goal - get(slot)) / partsLeft);
            turnSquared += slot >= Row.TURN && slot < Row.SCALE ? get(slot) * get(slot) : 0;
        }
        for (int slot = Row.TURN; slot < Row.SCALE && partsLeft > 1; slot++) {
            set(slot, (float) (get(slot) / Math.sqrt(turnSquared)));
        }
        for (int axis = 0; axis < 3 && step > 0; axis++) {
            set(Row.TRAVEL + axis, (float) ((get(Row.POSE + axis) - get(Row.LAST_POSE + axis)) / step));
        }
        speed = Vector3d.length(get(Row.TRAVEL), get(Row.TRAVEL + 1), get(Row.TRAVEL + 2));
        moving = partsLeft > 1;
        moved = true;
        stale = true;
    }

    /** Carries a box from the instance's frame to the world's. */
    void toWorld(Box box) {
        population.frame.translationRotateScale(
                get(Row.POSE),
                get(Row.POSE + 1),
                get(Row.POSE + 2),
                get(Row.TURN),
                get(Row.TURN + 1),
                get(Row.TURN + 2),
                get(Row.TURN + 3),
                get(Row.SCALE));
        box.transform(population.frame, population.low, population.high);
    }

    boolean isComplete() {
        for (Emission emission : emissions) {
            if (!emission.schedule.isOver() || !emission.pool.isEmpty(emission)) {
                return false;
            }
        }
        return true;
    }

    /** Leaves its particles to be removed. */
    void end() {
        alive = false;
        set(Row.ALIVE, 0);
        for (Emission emission : emissions) {
            emission.pool.orphan(emission);
            emission.live = 0;
        }
        population.hasEnded = true;
        population.workspace.budget.freed();
    }

    /** Frees the row of an ended run if no particle refers to it any more, and returns whether it did. */
    boolean vacate() {
        for (Emission emission : emissions) {
            if (emission.held > 0) {
                return false;
            }
        }
        rows.release(row);
        for (Emission emission : emissions) {
            emission.pool.unseat(row);
        }
        return true;
    }
}
