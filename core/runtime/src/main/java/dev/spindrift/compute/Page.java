package dev.spindrift.compute;

import dev.spindrift.gl.WordBuffer;
import dev.spindrift.shader.ComputeProgram;

/**
 * As many particles as one buffer may hold, with no gaps: their count, and from {@link #HEADER} on each of their words
 * as a column. A step reads one buffer and appends the survivors to the other.
 */
public final class Page {
    static final int HEADER = ComputeProgram.PAGE_HEADER;

    private final GpuMemory memory;
    private final int capacity;
    private WordBuffer particles;
    private WordBuffer spare;

    Page(GpuMemory memory, int capacity, int width) {
        this.memory = memory;
        this.capacity = capacity;
        particles = memory.allocate(HEADER + (long) capacity * width, HEADER);
        try {
            spare = memory.allocate(particles.reserved(), HEADER);
        } catch (GpuMemory.Exhausted e) {
            memory.free(particles);
            throw e;
        }
    }

    public WordBuffer particles() {
        return particles;
    }

    public int capacity() {
        return capacity;
    }

    /** Empties the page, and returns the buffer that held its particles. */
    WordBuffer turn() {
        WordBuffer old = particles;
        particles = spare;
        spare = old;
        particles.clear(0, 1);
        return old;
    }

    void free() {
        memory.free(particles);
        memory.free(spare);
    }
}
