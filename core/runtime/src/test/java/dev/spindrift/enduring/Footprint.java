package dev.spindrift.enduring;

import static org.lwjgl.opengl.GL33C.GL_BUFFER_SIZE;
import static org.lwjgl.opengl.GL33C.GL_COPY_READ_BUFFER;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGetBufferParameteri64;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.MemoryUtil;

/**
 * What a process holds, in KiB but for the objects.
 *
 * @param malloc what was allocated through LWJGL, which counts only with its debug allocator
 * @param resident all that the process has in memory, the driver's too; 0 where the system doesn't say
 */
record Footprint(long heap, long direct, long malloc, long resident, long glObjects, long glBuffers) {
    private static final List<IntPredicate> KINDS = List.of(
            GL33C::glIsTexture,
            GL33C::glIsBuffer,
            GL33C::glIsProgram,
            GL33C::glIsShader,
            GL33C::glIsSampler,
            GL33C::glIsVertexArray,
            GL33C::glIsFramebuffer,
            GL33C::glIsRenderbuffer,
            GL33C::glIsQuery);

    static Footprint measure() {
        IntStream.range(0, 3).forEach(i -> collect());
        long[] malloc = {0};
        MemoryUtil.memReport((address, bytes, threadId, threadName, stack) -> malloc[0] += bytes);
        long heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
        long direct = ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
                .mapToLong(BufferPoolMXBean::getMemoryUsed)
                .sum();
        // A driver counts its names up, or else reuses the low ones.
        int newest = glGenBuffers();
        glDeleteBuffers(newest);
        int names = 50_000 + 2 * newest;
        return new Footprint(
                heap >> 10,
                direct >> 10,
                malloc[0] >> 10,
                residentNow(),
                KINDS.stream()
                        .mapToLong(
                                kind -> IntStream.range(1, names).filter(kind).count())
                        .sum(),
                IntStream.range(1, names)
                                .filter(GL33C::glIsBuffer)
                                .mapToLong(Footprint::bytesOf)
                                .sum()
                        >> 10);
    }

    /** Direct buffers are freed by the thread that hands references on, after the collection that finds them. */
    private static void collect() {
        ReferenceQueue<Object> queue = new ReferenceQueue<>();
        Reference<Object> marker = new WeakReference<>(new Object(), queue);
        System.gc();
        while (queue.poll() != marker) {
            Thread.yield();
        }
    }

    private static long bytesOf(int buffer) {
        glBindBuffer(GL_COPY_READ_BUFFER, buffer);
        long bytes = glGetBufferParameteri64(GL_COPY_READ_BUFFER, GL_BUFFER_SIZE);
        glBindBuffer(GL_COPY_READ_BUFFER, 0);
        return bytes;
    }

    private static long residentNow() {
        Path status = Path.of("/proc/self/status");
        try {
            return !Files.exists(status)
                    ? 0
                    : Files.readAllLines(status).stream()
                            .filter(line -> line.startsWith("VmRSS:"))
                            .mapToLong(line -> Long.parseLong(line.replaceAll("[^0-9]", "")))
                            .sum();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
