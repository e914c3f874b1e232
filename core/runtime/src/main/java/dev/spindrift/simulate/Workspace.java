package dev.spindrift.simulate;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What all of a system's pools share. Only one of them works at a time, so it stays in the cache. */
final class Workspace {
    private static final float[] ZEROS = new float[Tile.SIZE];

    final Registers registers = new Registers();
    /** Where an operand that is the same for all particles is spread out, for a loop that wants an array. */
    final float[][] spread = new float[3][Tile.SIZE];

    final Nursery nursery = new Nursery();
    final Births births = new Births();
    final Tile scratch = new Tile(0);
    final int[] picks = new int[Tile.SIZE];
    final RadixSort sort = new RadixSort();
    final Events events = new Events();
    final Budget budget;
    final Headroom headroom;

    /** Births that found no room. */
    long dropped;
    /** Whether the game's code is being called from the middle of a pool's work, which must then not be disturbed. */
    int callbacks;
    /** Whether that code is a Java function within a kernel, whose registers are then in use too. */
    boolean inFunction;

    private @Nullable Throwable failure;

    Workspace(Budget budget, Headroom headroom) {
        this.headroom = headroom;
        this.budget = budget;
    }

    /** Lists in {@link #picks} where the flags are not 0, and returns how many there are. */
    int pick(float[] flags, int count) {
        int found = 0;
        for (int i = 0; i < count; i++) {
            int skip = Arrays.mismatch(flags, i, count, ZEROS, i, count);
            if (skip < 0) {
                break;
            }
            i += skip;
            picks[found++] = i;
        }
        return found;
    }

    /** Notes that the game's code threw. The work under way is finished first, so that the system stays whole. */
    void fail(Throwable thrown) {
        if (failure == null) {
            failure = thrown;
        }
    }

    void rethrow() {
        Throwable thrown = failure;
        failure = null;
        if (thrown instanceof RuntimeException unchecked) {
            throw unchecked;
        } else if (thrown instanceof Error error) {
            throw error;
        } else if (thrown != null) {
            // Other JVM languages throw checked exceptions freely.
            throw new IllegalStateException("the game's code threw " + thrown, thrown);
        }
    }

    void requireNoFunction(String call) {
        if (inFunction) {
            requireIdle(call);
        }
    }

    void requireIdle(String call) {
        if (callbacks > 0) {
            throw new IllegalStateException(
                    call + " can't be called from within forEach or a Java function; call it afterwards");
        }
    }
}
