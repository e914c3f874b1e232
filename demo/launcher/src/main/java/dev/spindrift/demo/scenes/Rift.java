package dev.spindrift.demo.scenes;

import static dev.spindrift.value.Values.overLife;
import static dev.spindrift.value.Values.random;
import static dev.spindrift.value.Values.vec3;

import dev.spindrift.asset.Meshes;
import dev.spindrift.asset.Texture;
import dev.spindrift.demo.show.Cue;
import dev.spindrift.demo.show.Lamp;
import dev.spindrift.demo.show.Scene;
import dev.spindrift.demo.show.Setting;
import dev.spindrift.demo.show.Show;
import dev.spindrift.demo.stage.Weather;
import dev.spindrift.effect.Effect;
import dev.spindrift.effect.Emitter;
import dev.spindrift.effect.EmitterBuilder;
import dev.spindrift.effect.Forces;
import dev.spindrift.effect.Shapes;
import dev.spindrift.effect.Space;
import dev.spindrift.fracture.Fracture;
import dev.spindrift.value.Color;
import dev.spindrift.value.Curve;
import dev.spindrift.value.Streams;
import dev.spindrift.value.Vec3;

/** The fracture plugin: a tear that stays open, and shards in orbit that each feed it streams of their own. */
final class Rift {
    static final Scene SCENE = new Scene(
            "rift",
            "fracture: a tear in space, with glass shards in orbit",
            Setting.courtyard(Weather.DUSK).lookingAt(0, 2.1f, 0, 7.5f, 0.25f, 0.05f),
            3,
            Rift::script);

    private static final Vec3 CENTER = vec3(0, 0, 0);

    private Rift() {}

    private static void script(Show show) {
        Cue tear = show.cue(Fracture.effect());
        tear.play(0, 2.3f, 0)
                .set(Fracture.STAY, true)
                .set(Fracture.SIZE, 4.8f)
                .set(Fracture.INTENSITY, 0.8f)
                .set(Fracture.DISTORTION, 0.2f)
                .set(Fracture.TIME_SPEED, 0.2f);
        show.cue(Effect.builder("orbit").add(shards()).add(motes()).prewarm(3).build())
                .play(0, 2.3f, 0);
        Lamp lamp = show.lamp();
        lamp.position().set(0, 2.3f, 0);
        lamp.color().set(2, 6, 16);
        show.onClick(point -> tear.play(point.x(), 1.5f, point.z()));
    }

    private static EmitterBuilder shards() {
        return Emitter.builder("shards")
                .rate(6)
                .lifetime(random(3, 6))
                .shape(Shapes.torus(3.2f, 0.7f))
                .speed(0)
                .space(Space.LOCAL)
                .mesh(Meshes.rock(5))
                .size(vec3(0.4f, 1, 0.3f).mul(random(0.4f, 1)))
                .rotation(vec3(random(), random(), random()).mul(Looks.TURN))
                .spin(random(-1, 1))
                .stream(Streams.INTENSITY, random(0.8f, 1.6f))
                .stream(Streams.SCALE, random(0.2f, 0.6f))
                .material(Fracture.material().toBuilder()
                        .texture(Fracture.MASK.name(), Texture.WHITE)
                        .build())
                .add(Forces.orbit(CENTER, vec3(0, 1, 0), 0.4f))
                .color(Color.WHITE.fade(overLife(Curve.linear(0, 1, 1, 1, 0))));
    }

    private static EmitterBuilder motes() {
        return Emitter.builder("motes")
                .rate(90)
                .shape(Shapes.sphere(3.2f).shell())
                .speed(random(-0.6f, -0.2f))
                .lifetime(1.8f)
                .add(Forces.attractor(CENTER, 9))
                .size(0.03f)
                .stretch(0.08f)
                .color(Color.hex(0x80c0ff).glow(5).fade(overLife(Curve.linear(0, 1, 1, 0))));
    }
}
