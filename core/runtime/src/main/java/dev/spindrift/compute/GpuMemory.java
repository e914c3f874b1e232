package dev.spindrift.compute;

import dev.spindrift.gl.HostState;
import dev.spindrift.gl.WordBuffer;
import org.jspecify.annotations.Nullable;

/** Hands out the buffers that particles on the GPU need, within a limit. */
public final class GpuMemory {
    private final HostState state;
    private final long limit;
    private long used;

    /** There was no room for a buffer. */
    public static final class Exhausted extends RuntimeException {
        private static final long serialVersionUID = 1;

        Exhausted(String message) {
            super(message);
        }
    }

    public GpuMemory(HostState state, long limit) {
        this.state = state;
        this.limit = limit;
    }

    /** A buffer whose first so many words are zeros. */
    public WordBuffer allocate(long words, long zeros) {
        long bytes = words * Integer.BYTES;
        if (used + bytes > limit) {
            throw new Exhausted("it needs " + (bytes >> 20) + " MiB more of GPU memory, and " + (used >> 20)
                    + " of the limit of " + (limit >> 20)
                    + " MiB are in use; use fewer particles, or raise the renderer's gpuMemory");
        }
        WordBuffer buffer = new WordBuffer(state.units(), WordBuffer.Texel.INT, false);
        if (!buffer.reserve(words)) {
            buffer.close();
            throw new Exhausted("the GPU has no room for " + (bytes >> 20) + " MiB more; use fewer particles");
        }
        used += bytes;
        buffer.clear(0, zeros);
        return buffer;
    }

    public void free(@Nullable WordBuffer buffer) {
        if (buffer != null) {
            used -= buffer.reserved() * Integer.BYTES;
            buffer.close();
        }
    }

    /** The buffer if it is long enough, and otherwise a longer one in its place, with its contents or with zeros. */
    public WordBuffer atLeast(@Nullable WordBuffer buffer, long words, boolean keep) {
        if (buffer != null && buffer.reserved() >= words) {
            return buffer;
        }
        WordBuffer longer = allocate(words, words);
        if (buffer != null && keep) {
            buffer.copy(0, longer, 0, buffer.reserved());
        }
        free(buffer);
        return longer;
    }
}
