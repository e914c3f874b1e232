package dev.spindrift.simulate;

import org.jspecify.annotations.Nullable;

/**
 * What a renderer offers the simulation. Only {@link #execute} and {@link #read} reach GL, and no update calls those.
 */
public interface Device {
    /** Why it can't simulate; null if it can. */
    @Nullable
    String lack();

    /** Whether its GPU is really the CPU. */
    boolean isSoftware();

    /** How many particles of so many words it can sort. */
    long sortable(int words);

    /** Runs and empties a population's queue. */
    void execute(Population population);

    /** Waits for the GPU, and hands a pool all its particles through {@link GpuPool#take}. */
    void read(Population population, GpuPool pool);
}
