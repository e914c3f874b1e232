package dev.spindrift.benchmarks.gpu;

import dev.spindrift.benchmarks.work.Effects;
import dev.spindrift.effect.Effect;
import dev.spindrift.effect.EmitterBuilder;
import dev.spindrift.grass.Grass;
import dev.spindrift.shockwave.Shockwave;
import dev.spindrift.value.Curve;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;

/** What the GPU rows play. Each takes a number of particles, and keeps all of them on the screen. */
final class Scenes {
    private static final int WAVE_PIXELS = 256;
    private static final float FIELD_SIDE = 40;

    private Scenes() {}

    /** A fountain of 2-pixel particles. */
    static ObjIntConsumer<Rig> specks(IntFunction<EmitterBuilder> fountain) {
        // It rises by 7 units and falls by 12.
        return (rig, live) -> rig.system()
                .play(Effects.of(fountain.apply(live).size(2 * Rig.PIXEL)))
                .teleport(0, 3, 0);
    }

    /** Looping waves that keep their full size, scattered in place and in phase. */
    static void waves(Rig rig, int count) {
        Effect wave = Shockwave.effect().with(Shockwave.SIZE_CURVE, Curve.linear(1));
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < count; i++) {
            float x = random.nextFloat(-0.5f, 0.5f) * (Rig.WIDTH - WAVE_PIXELS) * Rig.PIXEL;
            float y = random.nextFloat(-0.5f, 0.5f) * (Rig.HEIGHT - WAVE_PIXELS) * Rig.PIXEL;
            rig.system()
                    .play(wave, x, y, 0)
                    .set(Shockwave.SIZE, WAVE_PIXELS * Rig.PIXEL)
                    .set(Shockwave.LOOP, true)
                    .seek(random.nextDouble());
        }
    }

    /** One chunk with no thinning, seen from above at a slant. */
    static ObjIntConsumer<Rig> grass(boolean animated) {
        return (rig, blades) -> {
            rig.view.rotateX(0.6f);
            rig.system()
                    .play(Grass.effect().with(Grass.ANIMATED, animated))
                    .set(Grass.COUNT, blades)
                    .set(Grass.SIZE, FIELD_SIDE)
                    .set(Grass.WORLD_SIZE, 25)
                    .set(Grass.THIN_END, 1000)
                    .set(Grass.THIN_START, 500);
        };
    }
}
