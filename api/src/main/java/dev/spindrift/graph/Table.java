package dev.spindrift.graph;

import dev.spindrift.check.Checks;
import java.util.Set;

/** Numbers that a graph looks up by a fractional index. */
public final class Table implements Source {
    /** The most entries: every index must be exact as a float. */
    public static final int MAX_LENGTH = 1 << 24;

    private final float[] entries;
    private final float lowest;
    private final float highest;

    /** Copies the entries, of which there must be at least one, all finite. */
    public Table(float... entries) {
        Checks.require(
                entries.length > 0 && entries.length <= MAX_LENGTH,
                "a table must have 1 to %d entries, got %d",
                MAX_LENGTH,
                entries.length);
        this.entries = entries.clone();
        float low = Float.POSITIVE_INFINITY;
        float high = Float.NEGATIVE_INFINITY;
        for (float entry : this.entries) {
            low = Math.min(low, Checks.finite("a table's entry", entry));
            high = Math.max(high, entry);
        }
        lowest = low;
        highest = high;
    }

    /** The number of entries. */
    public int length() {
        return entries.length;
    }

    /** Interpolates linearly between the entries around the index, which is held to the table's ends. */
    public float at(float index) {
        int last = entries.length - 1;
        if (!(index > 0 && index < last)) {
            return entries[index > 0 ? last : 0];
        }
        int below = (int) index;
        return entries[below] + (entries[below + 1] - entries[below]) * (index - below);
    }

    @Override
    public Set<Stage> stages() {
        return Set.of();
    }

    @Override
    public float lowest() {
        return lowest;
    }

    @Override
    public float highest() {
        return highest;
    }
}
