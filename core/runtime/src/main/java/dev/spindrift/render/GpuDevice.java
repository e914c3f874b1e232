package dev.spindrift.render;

import dev.spindrift.compute.EffectComputer;
import dev.spindrift.compute.GpuMemory;
import dev.spindrift.compute.PoolComputer;
import dev.spindrift.gl.Resource;
import dev.spindrift.gl.Shared;
import dev.spindrift.simulate.Device;
import dev.spindrift.simulate.GpuPool;
import dev.spindrift.simulate.Population;
import dev.spindrift.simulate.Simulation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs the simulation's GPU work at the start of a render, and keeps what each effect has there. */
final class GpuDevice implements Device, Resource {
    private final Simulation simulation;
    private final Frame frame;
    private final Map<Population, EffectComputer> computers = new HashMap<>();

    GpuDevice(Simulation simulation, Frame frame) {
        this.simulation = simulation;
        this.frame = frame;
    }

    @Override
    public @Nullable String lack() {
        return frame.context.computes()
                ? null
                : "compute shaders need OpenGL 4.3, and this context is " + frame.context.version();
    }

    @Override
    public boolean isSoftware() {
        return frame.context.isSoftware();
    }

    @Override
    public long sortable(int words) {
        return frame.computer.sortable(words);
    }

    /** The GPU's side of a pool; null if it has none. */
    @Nullable
    PoolComputer pool(Population population, int number) {
        EffectComputer computer = computers.get(population);
        return computer == null ? null : computer.pool(number);
    }

    /** Whether there is anything to run, or to wait for. */
    boolean hasWork() {
        List<Population> populations = simulation.populations();
        for (int i = 0; i < populations.size(); i++) {
            if (populations.get(i).usesGpu()) {
                return true;
            }
        }
        return false;
    }

    void run() {
        List<Population> populations = simulation.populations();
        for (int i = 0; i < populations.size(); i++) {
            if (populations.get(i).usesGpu()) {
                run(populations.get(i));
            }
        }
    }

    private void run(Population population) {
        EffectComputer computer = computer(population);
        if (computer == null) {
            return;
        }
        if (population.queue().isLost()) {
            computer.empty();
            simulation.catchUp(population);
        }
        computer.receive();
        execute(population);
        if (!population.usesGpu()) {
            computer.empty();
        }
    }

    /** What an effect has on the GPU, which is made if it is new; null if that fails. */
    @Nullable
    EffectComputer computer(Population population) {
        EffectComputer computer = computers.get(population);
        if (computer != null && !computer.isCurrent()) {
            forget(population);
            computer = null;
        }
        if (computer == null) {
            Shared.Lease lease = frame.shared.lease();
            try {
                computer = new EffectComputer(population, frame.computer, lease);
                computers.put(population, computer);
            } catch (IllegalArgumentException e) {
                lease.close();
                fail(population, e);
            }
        }
        return computer;
    }

    @Override
    public void execute(Population population) {
        EffectComputer computer = computers.get(population);
        try {
            if (computer != null) {
                computer.execute();
            }
        } catch (GpuMemory.Exhausted e) {
            fail(population, e);
        }
    }

    /** Ends an effect that can't go on. The others do. */
    void fail(Population population, RuntimeException cause) {
        EffectComputer computer = computers.get(population);
        if (computer != null) {
            computer.empty();
        }
        population.abort();
        frame.fail("effect \"" + population.compiled().name() + "\" was killed", cause);
    }

    @Override
    public void read(Population population, GpuPool pool) {
        frame.context.requireCurrent("reading particles from the GPU");
        frame.state.save();
        try {
            run(population);
            EffectComputer computer = computers.get(population);
            if (computer != null) {
                computer.read(pool);
            }
        } finally {
            frame.state.restore();
        }
        frame.rethrow();
    }

    void forget(Population population) {
        EffectComputer computer = computers.remove(population);
        if (computer != null) {
            computer.close();
        }
    }

    @Override
    public void close() {
        computers.values().forEach(EffectComputer::close);
        computers.clear();
    }
}
