package dev.spindrift.demo.scenes;

import static dev.spindrift.value.Values.random;

import dev.spindrift.demo.show.Lamp;
import dev.spindrift.demo.show.Scene;
import dev.spindrift.demo.show.Setting;
import dev.spindrift.demo.show.Show;
import dev.spindrift.demo.stage.Weather;
import dev.spindrift.effect.Effect;
import dev.spindrift.effect.Emitter;
import dev.spindrift.effect.Forces;
import dev.spindrift.effect.Shapes;
import dev.spindrift.effect.Space;
import dev.spindrift.play.EffectHandle;
import dev.spindrift.value.Color;
import dev.spindrift.value.Particle;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** The grass plugin: gusts, a wisp that pushes the blades aside, and a ring through them at each click. */
final class Prairie {
    static final Scene SCENE = new Scene(
            "prairie",
            "grass: gusts roll across it, and a wisp pushes through",
            Setting.meadow(Weather.DUSK).lookingAt(2.5f, 1.2f, 0, 7, 0.3f, 0.12f),
            3,
            Prairie::script);

    private static final Effect WISP = Effect.builder("wisp")
            .add(Emitter.builder("core")
                    .burst(1)
                    .lifetime(Emitter.FOREVER)
                    .speed(0)
                    .space(Space.LOCAL)
                    .size(0.45f)
                    .color(Color.hex(0x70e0ff).glow(12)))
            .add(Emitter.builder("motes")
                    .rate(90)
                    .shape(Shapes.sphere(0.12f))
                    .lifetime(random(1, 2.2f))
                    .speed(0.25f)
                    .add(Forces.gravity(0, 0.3f, 0))
                    .size(random(0.04f, 0.14f))
                    .color(Color.hex(0x70e0ff).glow(6).fade(Particle.life().oneMinus()))
                    .material(Looks.GLINT))
            .build();

    private Prairie() {}

    private static void script(Show show) {
        Field field = new Field(show, 0.8f);
        show.cue(Field.fireflies()).play(0, 0, 0);
        EffectHandle wisp = show.cue(WISP).play(3.5f, 0.8f, -1.5f);
        Lamp lamp = show.lamp();
        lamp.color().set(0.6f, 2.6f, 4);
        Vector4f ball = new Vector4f();
        show.always(time -> {
            Vector3f place = lamp.position().set(3.5 - 2 * Math.sin(time), 0.8, 0.5 - 2 * Math.cos(time));
            wisp.moveTo(place);
            field.push(ball.set(place.x, 0.3f, place.z, 1.3f));
        });
        show.onClick(point -> field.blast(point.x(), point.z(), 6));
    }
}
