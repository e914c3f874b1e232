package dev.spindrift.benchmarks.gpu;

import dev.spindrift.benchmarks.work.Effects;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One line of the GPU table.
 *
 * @param size how many particles it has at full scale
 * @param setUp plays that many in a rig
 * @param baseline the row that its target is a multiple of, if any
 */
public record GpuRow(
        String name,
        String description,
        String target,
        int size,
        ObjIntConsumer<Rig> setUp,
        @Nullable GpuRow baseline) {
    private static final int MILLION = 1_000_000;
    private static final String WAVES = "256-pixel shockwaves with depth guard and tint";
    private static final GpuRow STILL_GRASS =
            new GpuRow("grass-still", "blades, unanimated", "", MILLION, Scenes.grass(false));

    public static final List<GpuRow> ALL = List.of(
            new GpuRow("fountain", "closed form, additive", "4 ms", MILLION, Scenes.specks(Effects::fountain)),
            new GpuRow("stepped", "stepped on the CPU, additive", "10 ms", MILLION, Scenes.specks(Effects::stepped)),
            new GpuRow("sorted", "alpha-blended, back to front", "5 ms", MILLION, Scenes.specks(Effects::sorted)),
            new GpuRow("waves-10", WAVES, "1 ms", 10, Scenes::waves),
            new GpuRow("waves-1000", WAVES, "12 ms", 1000, Scenes::waves),
            STILL_GRASS,
            new GpuRow(
                    "grass", "blades in wind", "1.2x, one draw, no upload", MILLION, Scenes.grass(true), STILL_GRASS));

    GpuRow(String name, String description, String target, int size, ObjIntConsumer<Rig> setUp) {
        this(name, description, target, size, setUp, null);
    }

    /** Times a part of its particles, from 0 to 1. */
    public Rig.Result measure(double scale, int frames) {
        try (Rig rig = new Rig()) {
            setUp.accept(rig, (int) Math.ceil(size * scale));
            return rig.measure(frames);
        }
    }
}
