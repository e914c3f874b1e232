package dev.spindrift.benchmarks.gpu;

import dev.spindrift.benchmarks.work.Effects;
import dev.spindrift.effect.EmitterBuilder;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;

/**
 * One line of the GPU table.
 *
 * @param size how many particles it has at full scale
 * @param setUp plays that many in a rig, and aims its camera
 */
public record GpuRow(String name, String description, String target, int size, ObjIntConsumer<Rig> setUp) {
    private static final int MILLION = 1_000_000;

    public static final List<GpuRow> ALL = List.of(
            new GpuRow("fountain", "closed form, additive", "4 ms", MILLION, specks(Effects::fountain)),
            new GpuRow("stepped", "stepped on the CPU, additive", "10 ms", MILLION, specks(Effects::stepped)),
            new GpuRow("sorted", "alpha-blended, back to front", "5 ms", MILLION, specks(Effects::sorted)));

    /** Times a part of its particles, from 0 to 1. */
    public Rig.Result measure(double scale, int frames) {
        try (Rig rig = new Rig()) {
            setUp.accept(rig, (int) Math.ceil(size * scale));
            return rig.measure(frames);
        }
    }

    /** A fountain of 2-pixel particles. */
    private static ObjIntConsumer<Rig> specks(IntFunction<EmitterBuilder> fountain) {
        // It rises by 7 units and falls by 12.
        return (rig, live) -> rig.system()
                .play(Effects.of(fountain.apply(live).size(2 * Rig.PIXEL)))
                .teleport(0, 3, 0);
    }
}
