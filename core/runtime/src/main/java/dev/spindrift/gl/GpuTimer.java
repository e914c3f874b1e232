package dev.spindrift.gl;

import static org.lwjgl.opengl.GL33C.GL_QUERY_RESULT;
import static org.lwjgl.opengl.GL33C.GL_QUERY_RESULT_AVAILABLE;
import static org.lwjgl.opengl.GL33C.GL_TIMESTAMP;
import static org.lwjgl.opengl.GL33C.GL_TRUE;
import static org.lwjgl.opengl.GL33C.glDeleteQueries;
import static org.lwjgl.opengl.GL33C.glGenQueries;
import static org.lwjgl.opengl.GL33C.glGetQueryObjectui64v;
import static org.lwjgl.opengl.GL33C.glQueryCounter;

/** Times work on the GPU without waiting for it, so each result comes a few frames late. */
public final class GpuTimer implements Resource {
    private static final int SPANS = 32;

    private final int[] queries = new int[2 * SPANS];
    private final long[] answer = new long[1];
    private long begun;
    private long read;
    private long taken;
    private boolean timing;
    private long total;

    public GpuTimer() {
        glGenQueries(queries);
    }

    /** Timestamps, unlike a query of elapsed time, can lie within the host's own queries. */
    public void begin() {
        while (read < begun && ask(query(read, 1), GL_QUERY_RESULT_AVAILABLE) == GL_TRUE) {
            total += ask(query(read, 1), GL_QUERY_RESULT) - ask(query(read, 0), GL_QUERY_RESULT);
            read++;
        }
        timing = begun - read < SPANS;
        if (timing) {
            glQueryCounter(query(begun, 0), GL_TIMESTAMP);
        }
    }

    public void end() {
        if (timing) {
            glQueryCounter(query(begun++, 1), GL_TIMESTAMP);
        }
    }

    /** The mean nanoseconds of the spans that have finished since the last call, or -1 if none has. */
    public long takeMean() {
        long spans = read - taken;
        long mean = spans == 0 ? -1 : total / spans;
        taken = read;
        total = 0;
        return mean;
    }

    private long ask(int query, int question) {
        glGetQueryObjectui64v(query, question, answer);
        return answer[0];
    }

    private int query(long span, int end) {
        return queries[(int) (span % SPANS) * 2 + end];
    }

    @Override
    public void close() {
        glDeleteQueries(queries);
    }
}
