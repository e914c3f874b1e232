package dev.spindrift.simulate;

import dev.spindrift.compile.CompiledEffect;
import dev.spindrift.effect.Backend;
import dev.spindrift.effect.Effect;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Knows the renderers' GPUs, puts each effect's emitters on a back end, and moves them when that has to change. */
final class Backends {
    private final Backend wanted;
    private final boolean budgeted;
    private final List<Population> active;
    private final Workspace workspace;
    private final List<Device> devices = new ArrayList<>();
    private int changes;

    Backends(Backend wanted, boolean budgeted, List<Population> active, Workspace workspace) {
        this.wanted = wanted;
        this.budgeted = budgeted;
        this.active = active;
        this.workspace = workspace;
    }

    /** Whether an effect that is not playing might now be placed otherwise. */
    boolean mayDiffer(Population population) {
        return population.decidedAt != changes && population.runs.stream().noneMatch(run -> run.alive);
    }

    /** The population to play an effect in: its old one, if that is placed as a new one would be. */
    Population place(Effect effect, @Nullable Population old, long serial) {
        CompiledEffect forCpu = CompiledEffect.of(effect, number -> false);
        Set<String> usedByJava = old == null ? Set.of() : old.usedByJava;
        Placement.Conditions conditions =
                new Placement.Conditions(wanted, devices.isEmpty() ? null : devices.get(0), lack(devices), budgeted);
        List<Placement> placements = Placement.decide(effect, forCpu, conditions, usedByJava);
        Population population = old;
        if (population == null || !backendsOf(population.placements).equals(backendsOf(placements))) {
            CompiledEffect compiled = backendsOf(placements).contains(Backend.GPU)
                    ? CompiledEffect.of(effect, number -> placements.get(number).backend() == Backend.GPU)
                    : forCpu;
            population = new Population(effect, compiled, placements, serial, workspace);
            population.usedByJava.addAll(usedByJava);
            if (old != null) {
                old.superseded = true;
            }
        }
        Collections.copy(population.placements, placements);
        population.decidedAt = changes;
        return population;
    }

    private static List<Backend> backendsOf(List<Placement> placements) {
        return placements.stream().map(Placement::backend).toList();
    }

    private static @Nullable String lack(List<Device> offered) {
        if (offered.isEmpty()) {
            return "the system has no renderer yet";
        }
        return offered.size() > 1
                ? "the system has several renderers, which can't share a GPU's particles"
                : offered.get(0).lack();
    }

    void attach(Device device, double clock) {
        String lack = lack(Stream.concat(devices.stream(), Stream.of(device)).toList());
        boolean forced = wanted == Backend.GPU
                || active.stream()
                        .filter(population -> !population.runs.isEmpty())
                        .flatMap(population -> population.placements.stream())
                        .anyMatch(placement -> placement.forced() && placement.backend() == Backend.GPU);
        if (forced && lack != null) {
            throw new IllegalStateException("the GPU was asked for, but " + lack + "; use Backend.AUTO or CPU");
        }
        devices.add(device);
        changes++;
        if (lack != null || device.isSoftware()) {
            active.forEach(population -> moveToCpu(population, lack != null ? lack : Placement.SOFTWARE, clock));
        }
    }

    void detach(Device device) {
        devices.remove(device);
        changes++;
        active.forEach(Population::lose);
    }

    /** Takes all of an effect's emitters off the GPU that were not forced there, and replays them on the CPU. */
    void moveToCpu(Population population, String reason, double clock) {
        Set<Pool> moved = new HashSet<>();
        for (int number = 0; number < population.pools.length; number++) {
            if (population.pools[number] instanceof GpuPool old
                    && !population.placement(number).forced()) {
                population.lose();
                population.placements.set(number, Placement.cpu(reason));
                Pool pool = population.makePool(number);
                pool.nextId = old.nextId;
                population.pools[number] = pool;
                population.runs.forEach(run -> run.join(pool));
                moved.add(pool);
            }
        }
        if (!moved.isEmpty()) {
            population.moves++;
            Replay.catchUp(population, moved::contains, clock, null);
        }
    }

    void catchUp(Population population, double clock) {
        population.queue.setLost(false);
        Replay.catchUp(population, GpuPool.class::isInstance, clock, devices.get(0));
    }

    void read(GpuPool pool) {
        if (devices.isEmpty()) {
            throw new IllegalStateException(
                    pool + " is on the GPU, and can't be read with no renderer; make one first");
        }
        devices.get(0).read(pool.population, pool);
    }
}
