package dev.spindrift.compute;

import dev.spindrift.gl.Context;
import dev.spindrift.gl.HostState;
import dev.spindrift.gl.Resource;
import dev.spindrift.gl.StorageBindings;
import dev.spindrift.gl.WordBuffer;
import dev.spindrift.pack.Staging;
import dev.spindrift.simulate.RadixSort;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;

/** What all of a renderer's GPU simulation shares. */
public final class Computer implements Resource {
    final Context context;
    final HostState state;
    final StorageBindings storage;
    final GpuMemory memory;
    final Staging staging;
    final GpuSort sort = new GpuSort(this);
    final RadixSort reportOrder = new RadixSort();

    private final List<String> nurseryUniforms = new ArrayList<>();

    public Computer(Context context, HostState state, Staging staging, long memoryLimit) {
        this.context = context;
        this.state = state;
        this.staging = staging;
        storage = state.storage();
        memory = new GpuMemory(state, memoryLimit);
    }

    public GpuMemory memory() {
        return memory;
    }

    /** How many particles of so many words one sort can take. */
    public long sortable(int words) {
        return PoolComputer.pageLimit(context, words);
    }

    /** Some of a buffer's words. They last until the next upload or read. */
    IntBuffer read(WordBuffer buffer, int first, int count) {
        buffer.read(first, staging.borrow(count));
        return staging.ints();
    }

    String nurseryUniform(int spawn) {
        while (nurseryUniforms.size() <= spawn) {
            nurseryUniforms.add("sd_nurseries[" + nurseryUniforms.size() + "]");
        }
        return nurseryUniforms.get(spawn);
    }

    @Override
    public void close() {
        sort.close();
    }
}
