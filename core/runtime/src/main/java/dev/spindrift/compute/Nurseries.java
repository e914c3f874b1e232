package dev.spindrift.compute;

import dev.spindrift.compile.CompiledEmitter;
import dev.spindrift.gl.Program;
import dev.spindrift.gl.Resource;
import dev.spindrift.gl.WordBuffer;
import dev.spindrift.simulate.GpuQueue;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where an effect's events leave batches of children for each emitter. There are two sides: while the batches of one
 * are being born, their own events fill the other.
 */
final class Nurseries implements Resource {
    private final Computer computer;
    private final List<CompiledEmitter> emitters;
    private final int[] starts;
    private final int[] capacities;
    private @Nullable WordBuffer buffer;
    private int sideWords;
    private int side;

    Nurseries(Computer computer, List<CompiledEmitter> emitters) {
        this.computer = computer;
        this.emitters = emitters;
        starts = new int[emitters.size()];
        capacities = new int[emitters.size()];
    }

    /**
     * Makes room for so many batches of each emitter in a step, or for an even share of the most that a buffer holds.
     */
    void fit(long[] batches) {
        int nurseries = 0;
        for (long wanted : batches) {
            nurseries += wanted > 0 ? 1 : 0;
        }
        int share = Math.min(computer.context.maxStorageWords(), 1 << 25) / 2 / Math.max(1, nurseries) - starts.length;
        sideWords = starts.length;
        for (int i = 0; i < starts.length; i++) {
            long roomy = batches[i] == 0 ? 0 : Math.max(capacities[i], 2 * Long.highestOneBit(batches[i]));
            capacities[i] = (int) Math.min(roomy, share / batchSize(i));
            starts[i] = sideWords;
            sideWords += capacities[i] * batchSize(i);
        }
        buffer = computer.memory.atLeast(buffer, 2L * sideWords, false);
        if (nurseries > 0) {
            buffer.clear(0, starts.length);
            buffer.clear(sideWords, starts.length);
        }
    }

    /** Tells a program where the children of each of its spawns go. */
    void bind(Program program, List<Integer> children) {
        computer.storage.bind(Binding.NURSERY, Objects.requireNonNull(buffer));
        for (int spawn = 0; spawn < children.size(); spawn++) {
            int child = children.get(spawn);
            program.setInts(
                    computer.nurseryUniform(spawn),
                    side * sideWords + starts[child],
                    capacities[child],
                    side * sideWords + child,
                    batchSize(child));
        }
    }

    /** Gives birth to all the waiting children. */
    void deliver(GpuQueue.Job job, @Nullable PoolComputer[] pools) {
        WordBuffer batches = Objects.requireNonNull(buffer);
        int full = side * sideWords;
        side = 1 - side;
        for (int child = 0; child < pools.length; child++) {
            PoolComputer pool = pools[child];
            if (pool != null && capacities[child] > 0) {
                pool.bear(job, batches, full + starts[child], capacities[child], full + child);
            }
        }
        batches.clear(full, starts.length);
    }

    private int batchSize(int emitter) {
        return GpuQueue.GIVEN + emitters.get(emitter).given();
    }

    @Override
    public void close() {
        computer.memory.free(buffer);
        buffer = null;
        Arrays.fill(capacities, 0);
    }
}
