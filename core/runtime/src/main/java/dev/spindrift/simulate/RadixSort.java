package dev.spindrift.simulate;

import java.util.Arrays;

/** A stable sort of indices by 32-bit keys, which allocates only to grow. */
public final class RadixSort {
    private static final int BITS = 11;
    private static final int BUCKETS = 1 << BITS;
    private static final int PASSES = 3;
    private static final int FEW = 96;

    private final Peak peak = new Peak();
    private final int[] counts = new int[PASSES * BUCKETS];
    /** Each is a key in the high half and an index in the low half. */
    private long[] entries = new long[0];

    private long[] spare = new long[0];
    private int size;

    /** Starts a new sort of up to so many items. */
    public void begin(int capacity) {
        peak.note(capacity);
        if (entries.length < capacity) {
            entries = new long[capacity + capacity / 4];
            spare = new long[entries.length];
        }
        size = 0;
    }

    /** Lets go of its memory if that is far more than it has needed since the last call. */
    public void trim() {
        if (peak.isFarBelow(entries.length)) {
            entries = new long[0];
            spare = entries;
        }
    }

    /** Adds an item. Keys are compared as unsigned. */
    public void add(int key, int index) {
        entries[size++] = (long) key << 32 | index;
    }

    /** Gives the item at a rank another key. Sorting again leaves the first key to break ties. */
    public void rekey(int rank, int key) {
        entries[rank] = (long) key << 32 | get(rank);
    }

    public int size() {
        return size;
    }

    /** The item at a rank, once sorted. */
    public int get(int rank) {
        return (int) entries[rank];
    }

    /** A key that orders signed integers from the least to the greatest. */
    public static int ascending(int value) {
        return value ^ Integer.MIN_VALUE;
    }

    /** A key that orders floats from the greatest to the least. */
    public static int descending(float value) {
        int bits = Float.floatToRawIntBits(value + 0f);
        return ~(bits ^ (bits >> 31 | Integer.MIN_VALUE));
    }

    public void sort() {
        if (size <= FEW) {
            insertionSort();
            return;
        }
        Arrays.fill(counts, 0);
        for (int i = 0; i < size; i++) {
            long entry = entries[i];
            counts[digit(entry, 0)]++;
            counts[BUCKETS + digit(entry, 1)]++;
            counts[2 * BUCKETS + digit(entry, 2)]++;
        }
        for (int pass = 0; pass < PASSES; pass++) {
            if (counts[pass * BUCKETS + digit(entries[0], pass)] != size) {
                scatter(pass);
            }
        }
    }

    private void scatter(int pass) {
        int first = pass * BUCKETS;
        for (int bucket = first, start = 0; bucket < first + BUCKETS; bucket++) {
            int count = counts[bucket];
            counts[bucket] = start;
            start += count;
        }
        long[] from = entries;
        long[] to = spare;
        for (int i = 0; i < size; i++) {
            to[counts[first + digit(from[i], pass)]++] = from[i];
        }
        entries = to;
        spare = from;
    }

    private static int digit(long entry, int pass) {
        return (int) (entry >>> (32 + BITS * pass)) & (BUCKETS - 1);
    }

    private void insertionSort() {
        for (int i = 1; i < size; i++) {
            long entry = entries[i];
            int at = i;
            for (; at > 0 && entries[at - 1] >>> 32 > entry >>> 32; at--) {
                entries[at] = entries[at - 1];
            }
            entries[at] = entry;
        }
    }
}
