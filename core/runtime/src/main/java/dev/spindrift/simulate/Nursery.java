package dev.spindrift.simulate;

import dev.spindrift.compile.Given;
import java.util.Arrays;
import java.util.BitSet;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Gathers one pool's births, from all its instances, so that one run of its birth kernel serves up to a tile of them.
 */
final class Nursery {
    private static final int KEY_MASK = (1 << Given.KEY_BITS) - 1;

    private final Tile tile = new Tile(0);
    private final Registers given = new Registers();
    private final BitSet used = new BitSet();
    private @Nullable Pool pool;

    /** Adds a birth, and returns its id. Its chance comes from the low 48 bits of the key. */
    long add(Pool into, int owner, long key, long index, float late) {
        if (into != pool || tile.count == Tile.SIZE) {
            open(into);
        }
        int at = tile.count++;
        float[][] values = given.arrays;
        values[Given.KEY][at] = high(key);
        values[Given.KEY + 1][at] = low(key);
        values[Given.INDEX][at] = index;
        values[Given.LATE][at] = late;
        tile.owners[at] = owner;
        tile.tags[at] = 0;
        tile.ids[at] = into.nextId++;
        return tile.ids[at];
    }

    static float high(long key) {
        return low(key >>> Given.KEY_BITS);
    }

    static float low(long key) {
        return (int) key & KEY_MASK;
    }

    /** The key of its two halves. */
    static long key(float high, float low) {
        return (long) high << Given.KEY_BITS | (long) low;
    }

    /** Gives the last birth something more. */
    void give(int index, float value) {
        if (!used.get(index)) {
            used.set(index);
            Arrays.fill(given.arrays[index], 0);
        }
        given.arrays[index][tile.count - 1] = value;
    }

    void give(int index, Vector3fc vector) {
        give(index, vector.x());
        give(index + 1, vector.y());
        give(index + 2, vector.z());
    }

    void tag(int tag) {
        tile.tags[tile.count - 1] = tag;
    }

    /** What the births were given at an index; null if none of them was given anything. */
    float @Nullable [] given(int index) {
        return index <= Given.LATE || used.get(index) ? given.arrays[index] : null;
    }

    float late(int birth) {
        return given.arrays[Given.LATE][birth];
    }

    /** Hands the waiting births to their pool. */
    void flush() {
        Pool waiting = pool;
        if (waiting != null) {
            pool = null;
            waiting.deliver(tile);
            tile.count = 0;
            used.clear();
        }
    }

    private void open(Pool into) {
        flush();
        pool = into;
        tile.widen(into.compiled.columns());
        given.reserve(into.compiled.given());
    }
}
