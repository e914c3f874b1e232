package dev.spindrift.pack;

import java.nio.ByteBuffer;

/** A buffer of 32-bit words that packed data goes to. */
public interface Sink {
    /** Sets its length in words. What it held is lost. */
    void allocate(int words);

    /** Stores the bytes that remain in a buffer, from a word on. */
    void write(int firstWord, ByteBuffer data);
}
