package dev.spindrift.simulate;

import dev.spindrift.check.Checks;
import dev.spindrift.compile.CompiledEffect;
import dev.spindrift.compile.CompiledEmitter;
import dev.spindrift.compile.Estimates;
import dev.spindrift.effect.Backend;
import dev.spindrift.effect.Effect;
import dev.spindrift.effect.Emitter;
import dev.spindrift.effect.Facing;
import dev.spindrift.graph.Op;
import dev.spindrift.material.SceneCopy;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where an emitter is simulated, and why.
 *
 * @param backend never {@link Backend#AUTO}
 * @param forced whether the game asked for it
 */
public record Placement(Backend backend, boolean forced, String reason) {
    static final String SOFTWARE = "the renderer is a software one";
    static final String USED_BY_JAVA = "the game reads or emits its particles";

    /** From about here, stepping and uploading take the CPU more than a millisecond. */
    private static final long LARGE = 200_000;
    /** Particles that are written once cost only their births, so it takes many more. */
    private static final long LARGE_IF_WRITTEN_ONCE = 2_000_000;

    static Placement cpu(String reason) {
        return new Placement(Backend.CPU, false, reason);
    }

    /**
     * What the choice goes by.
     *
     * @param wanted the system's own setting
     * @param lack why there is no GPU to simulate on; null if there is one
     */
    record Conditions(
            Backend wanted,
            @Nullable Device device,
            @Nullable String lack,
            boolean budgeted) {}

    /** Places each emitter. Those that spawn one another go together. */
    static List<Placement> decide(
            Effect effect, CompiledEffect compiled, Conditions conditions, Set<String> usedByJava) {
        Estimates estimates = new Estimates(effect);
        List<Placement> placements = new ArrayList<>();
        for (int number = 0; number < compiled.emitters().size(); number++) {
            List<CompiledEmitter> family = compiled.family(number).stream()
                    .mapToObj(compiled.emitters()::get)
                    .toList();
            String owner =
                    "emitter \"" + compiled.emitters().get(number).definition().name() + "\" of " + effect;
            placements.add(decide(owner, family, estimates, conditions, usedByJava));
        }
        return placements;
    }

    private static Placement decide(
            String owner,
            List<CompiledEmitter> family,
            Estimates estimates,
            Conditions conditions,
            Set<String> usedByJava) {
        List<Emitter> emitters =
                family.stream().map(CompiledEmitter::definition).toList();
        boolean asksGpu = emitters.stream().anyMatch(emitter -> emitter.backend() == Backend.GPU);
        boolean asksCpu = emitters.stream().anyMatch(emitter -> emitter.backend() == Backend.CPU);
        Checks.require(
                !(asksGpu && asksCpu),
                "%s: it and its sub-emitters run together, but ask for both the CPU and the GPU; choose one",
                owner);
        if (asksCpu || (!asksGpu && conditions.wanted == Backend.CPU)) {
            return new Placement(Backend.CPU, true, "the CPU was asked for");
        }
        boolean writtenOnce =
                family.stream().allMatch(emitter -> emitter.storing() instanceof CompiledEmitter.WrittenOnce);
        boolean immortal = emitters.stream()
                .allMatch(emitter -> emitter.start().lifetime().node().is(Emitter.FOREVER));
        if (!asksGpu && ((writtenOnce && immortal) || emitters.stream().anyMatch(Placement::isDrawnSingly))) {
            return cpu("it has nothing for the GPU to take over");
        }
        String obstacle = emitters.stream()
                .map(Placement::obstacle)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(conditions.lack);
        if (asksGpu || conditions.wanted == Backend.GPU) {
            if (obstacle != null) {
                throw new IllegalStateException(
                        owner + " can't be simulated on the GPU: " + obstacle + "; use Backend.AUTO or CPU for it");
            }
            return new Placement(Backend.GPU, true, "the GPU was asked for");
        }
        long size = emitters.stream().mapToLong(estimates::live).sum();
        if (size < (writtenOnce ? LARGE_IF_WRITTEN_ONCE : LARGE)) {
            return cpu("it is small, at about " + size + " particles");
        }
        obstacle = obstacle != null ? obstacle : drawback(family, estimates, conditions, usedByJava);
        return obstacle != null
                ? cpu(obstacle)
                : new Placement(Backend.GPU, false, "it is large, at about " + size + " particles");
    }

    private static boolean isDrawnSingly(Emitter emitter) {
        return emitter.look().facing() == Facing.SCREEN
                || emitter.look().materials().stream()
                        .anyMatch(material -> material.sceneCopy() == SceneCopy.PER_PARTICLE);
    }

    /** Why the GPU can't run it; null if it can. */
    private static @Nullable String obstacle(Emitter emitter) {
        if (emitter.links().writable()) {
            return "the game writes to its particles";
        }
        if (emitter.nodes().stream().anyMatch(node -> node.op() == Op.CALL)) {
            return "it calls a Java function";
        }
        return isDrawnSingly(emitter) ? "its particles are drawn one at a time" : null;
    }

    /** Why the GPU could run it, but would not be a safe default; null if it is. */
    private static @Nullable String drawback(
            List<CompiledEmitter> family, Estimates estimates, Conditions conditions, Set<String> usedByJava) {
        Device device = Objects.requireNonNull(conditions.device);
        for (CompiledEmitter emitter : family) {
            if (!emitter.definition().links().reports().isEmpty()) {
                return "the game listens to its events";
            } else if (usedByJava.contains(emitter.definition().name())) {
                return USED_BY_JAVA;
            } else if (emitter.isDrawnInOrder()
                    && 2 * estimates.live(emitter.definition()) > device.sortable(emitter.columns() + 8)) {
                return "it may have more particles than this GPU can sort";
            }
        }
        if (conditions.budgeted) {
            return "the system has a budget, which needs exact counts";
        }
        return device.isSoftware() ? SOFTWARE : null;
    }
}
