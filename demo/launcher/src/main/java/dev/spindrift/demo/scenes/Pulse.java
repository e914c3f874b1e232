package dev.spindrift.demo.scenes;

import static dev.spindrift.value.Values.overLife;
import static dev.spindrift.value.Values.random;

import dev.spindrift.demo.show.Cue;
import dev.spindrift.demo.show.Scene;
import dev.spindrift.demo.show.Setting;
import dev.spindrift.demo.show.Show;
import dev.spindrift.demo.stage.Weather;
import dev.spindrift.effect.Effect;
import dev.spindrift.effect.Emitter;
import dev.spindrift.effect.Facing;
import dev.spindrift.effect.Forces;
import dev.spindrift.shockwave.Shockwave;
import dev.spindrift.value.Color;
import dev.spindrift.value.Curve;
import dev.spindrift.value.Particle;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The shockwave plugin: waves that face the camera or lie flat, and add up where they cross. */
final class Pulse {
    static final Scene SCENE = new Scene(
            "pulse",
            "shockwave: rings in the air and on the ground that add up",
            Setting.courtyard(Weather.DUSK).lookingAt(0, 1.7f, 0, 8, 0.1f, 0.14f),
            0.9,
            Pulse::script);

    private static final Effect STAR = Effect.builder("star")
            .add(Emitter.builder("core")
                    .burst(1)
                    .lifetime(1.4f)
                    .speed(0)
                    .size(overLife(Curve.linear(3, 0)))
                    .color(Color.hex(0x80c8ff).glow(10))
                    .material(Looks.GLINT))
            .add(Emitter.builder("motes")
                    .burst(120)
                    .lifetime(random(0.6f, 1.4f))
                    .speed(random(2, 7))
                    .add(Forces.drag(2.5f))
                    .size(0.03f)
                    .stretch(0.08f)
                    .color(Color.hex(0x80c8ff).glow(6).fade(Particle.life().oneMinus())))
            .build();

    private Pulse() {}

    private static void script(Show show) {
        Cue star = show.cue(STAR);
        Cue upright = show.cue(Shockwave.effect());
        Cue flat = show.cue(Shockwave.effect().with(Shockwave.FACING, Facing.FLAT));
        Consumer<Vector3fc> pulse = foot -> {
            Vector3f center = new Vector3f(foot.x(), 2, foot.z());
            star.play(center);
            show.flash(center, new Vector3f(4, 12, 26), 1.4);
            upright.play(center).set(Shockwave.SIZE, 7).set(Shockwave.DURATION, 1.5f);
            flat.play(foot.x(), 0.03f, foot.z()).set(Shockwave.SIZE, 10).set(Shockwave.DURATION, 1.5f);
        };
        show.every(0.2, 2, () -> pulse.accept(new Vector3f(-1.6f, 0, 0)));
        show.every(0.5, 2, () -> pulse.accept(new Vector3f(1.8f, 0, 0)));
        show.onClick(pulse);
    }
}
