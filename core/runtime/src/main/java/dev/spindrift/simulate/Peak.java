package dev.spindrift.simulate;

/** The most of a buffer that was needed lately, which tells when a past burst has left it far too large. */
public final class Peak {
    /** Buffers of no more items than this are kept, so that ordinary ups and downs allocate nothing. */
    private static final int SMALL = 4096;

    private int most;

    public void note(int items) {
        most = Math.max(most, items);
    }

    /** Whether a buffer is far larger than all that was noted since this was last asked. */
    public boolean isFarBelow(int capacity) {
        boolean far = isFarBelow(most, capacity);
        most = 0;
        return far;
    }

    static boolean isFarBelow(int items, int capacity) {
        return capacity > SMALL && capacity > 8L * items;
    }
}
