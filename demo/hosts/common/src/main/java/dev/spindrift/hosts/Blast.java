package dev.spindrift.hosts;

import static dev.spindrift.value.Values.overLife;
import static dev.spindrift.value.Values.random;

import dev.spindrift.effect.Colliders;
import dev.spindrift.effect.Effect;
import dev.spindrift.effect.Emitter;
import dev.spindrift.effect.EmitterBuilder;
import dev.spindrift.effect.Forces;
import dev.spindrift.effect.Shapes;
import dev.spindrift.shockwave.Shockwave;
import dev.spindrift.value.Color;
import dev.spindrift.value.Curve;
import dev.spindrift.value.Ease;
import dev.spindrift.value.Gradient;

/** The games' one effect: a shockwave amid sparks. */
public final class Blast {
    /** For the 3D games, in metres. */
    public static final Effect ROUND = of(1, sparks(1).add(Colliders.ground(0).bounce(0.4f)));

    /** For the 2D game, in pixels. */
    public static final Effect FLAT = of(55, sparks(55).planar());

    private Blast() {}

    private static EmitterBuilder sparks(float metre) {
        Color hot = Color.hex(0xffe0a0).glow(3);
        return Emitter.builder("sparks")
                .burst(260)
                .lifetime(random(0.5f, 1.3f))
                .shape(Shapes.sphere(0.15f * metre))
                .speed(random(2 * metre, 13 * metre))
                .add(Forces.gravity(0, -6 * metre, 0), Forces.drag(2))
                .size(random(0.05f * metre, 0.12f * metre))
                .stretch(0.06f)
                .color(overLife(Gradient.of(
                        hot, Color.ORANGE.glow(2), Color.hex(0xff3000).withAlpha(0))));
    }

    private static Effect of(float metre, EmitterBuilder sparks) {
        return Shockwave.effect().toBuilder()
                .edit(Shockwave.NAME, wave -> wave.size(overLife(Curve.eased(metre, 8 * metre, Ease.OUT))))
                .add(sparks)
                .add(Emitter.builder("flash")
                        .burst(1)
                        .lifetime(0.5f)
                        .speed(0)
                        .size(3 * metre)
                        .color(overLife(Gradient.of(Color.WHITE.glow(3), Color.ORANGE, Color.RED.withAlpha(0)))))
                .build();
    }
}
