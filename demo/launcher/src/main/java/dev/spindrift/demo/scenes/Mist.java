package dev.spindrift.demo.scenes;

import static dev.spindrift.value.Values.overLife;
import static dev.spindrift.value.Values.random;
import static dev.spindrift.value.Values.vec3;

import dev.spindrift.demo.show.Scene;
import dev.spindrift.demo.show.Setting;
import dev.spindrift.demo.show.Show;
import dev.spindrift.demo.stage.Weather;
import dev.spindrift.effect.Effect;
import dev.spindrift.effect.Emitter;
import dev.spindrift.effect.EmitterBuilder;
import dev.spindrift.effect.Shapes;
import dev.spindrift.fog.Fog;
import dev.spindrift.play.EffectHandle;
import dev.spindrift.value.Color;
import dev.spindrift.value.Curve;

/** The fog plugin, with soft wisps that drift over its top. A click raises it for a while. */
final class Mist {
    static final Scene SCENE = new Scene(
            "mist",
            "fog: standing stones that rise out of a sea of mist",
            Setting.meadow(Weather.DUSK).lookingAt(2, 2.2f, -5, 12, -0.05f, 0.07f),
            2,
            Mist::script);

    private static final float TOP = 1.5f;
    private static final Color COLOR = Color.hex(0x887c9c);

    private Mist() {}

    private static void script(Show show) {
        EffectHandle fog = show.cue(Fog.effect())
                .play(0, 0, 0)
                .set(Fog.END, TOP)
                .set(Fog.DENSITY, 0.4f)
                .set(Fog.COLOR, COLOR);
        show.cue(wisps(0.35f)).play(0, 0.6f, -8);
        show.cue(Field.fireflies()).play(2, 0.5f, -3);
        show.onClick(point -> show.during(5, age -> fog.set(Fog.END, TOP + 2 * Looks.SWELL.at((float) age / 5))));
    }

    /** A bank of drifting billows, 36 wide and 22 deep. */
    static Effect wisps(float opacity) {
        EmitterBuilder wisps = Emitter.builder("wisps")
                .rate(14)
                .shape(Shapes.box(36, 0.6f, 22).toward(vec3(1, 0, 0)))
                .speed(random(0.2f, 0.5f))
                .lifetime(9)
                .size(vec3(6, 1.6f, 1).mul(random(0.6f, 1.3f)))
                .color(random(Color.hex(0x8884a8), Color.hex(0xf0b8a0))
                        .fade(overLife(Curve.linear(0, opacity, opacity, 0))))
                .material(Looks.SMOKE.toBuilder().soft(2).build());
        return Effect.builder("wisps").add(wisps).prewarm(9).build();
    }
}
