package dev.spindrift.pack;

import dev.spindrift.simulate.Peak;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;

/** The direct memory that all of a renderer's uploads pass through. */
public final class Staging {
    private final Peak peak = new Peak();
    private ByteBuffer bytes = ByteBuffer.allocateDirect(0);
    private FloatBuffer floats = bytes.asFloatBuffer();
    private IntBuffer ints = bytes.asIntBuffer();
    private long sent;

    /** Makes room for so many words. What it held is lost. */
    void reserve(int words) {
        peak.note(words);
        if (floats.capacity() < words) {
            allocate(words + words / 4L + 1024);
        }
    }

    /** Lets go of its memory if that is far more than it has needed since the last call. */
    public void trim() {
        if (peak.isFarBelow(floats.capacity())) {
            allocate(0);
        }
    }

    private void allocate(long words) {
        bytes = ByteBuffer.allocateDirect((int) Math.min(Integer.MAX_VALUE - 8, words * Float.BYTES))
                .order(ByteOrder.nativeOrder());
        floats = bytes.asFloatBuffer();
        ints = bytes.asIntBuffer();
    }

    FloatBuffer floats() {
        return floats;
    }

    public IntBuffer ints() {
        return ints;
    }

    /** Sends its first words to a place in a sink. */
    void send(Sink sink, int firstWord, int words) {
        sink.write(firstWord, bytes.clear().limit(words * Float.BYTES));
        sent += (long) words * Float.BYTES;
    }

    /** Replaces all of a sink with its first words. A fresh allocation never waits for draws that read the old one. */
    void replace(Sink sink, int words) {
        sink.allocate(words);
        send(sink, 0, words);
    }

    /** The bytes sent so far. */
    public long sent() {
        return sent;
    }

    /** Replaces all of a sink with an array's first words. */
    public void replace(Sink sink, int[] words, int count) {
        reserve(count);
        ints.put(0, words, 0, count);
        replace(sink, count);
    }

    /** Its first so many words, for something to be read into. {@link #ints} then has them. */
    public ByteBuffer borrow(int words) {
        reserve(words);
        return bytes.clear().limit(words * Float.BYTES);
    }
}
