package dev.spindrift.demo.scenes;

import static dev.spindrift.value.Values.overLife;
import static dev.spindrift.value.Values.random;
import static dev.spindrift.value.Values.vec3;

import dev.spindrift.asset.Mesh;
import dev.spindrift.asset.Meshes;
import dev.spindrift.demo.show.Cue;
import dev.spindrift.demo.show.Lamp;
import dev.spindrift.demo.show.Scene;
import dev.spindrift.demo.show.Setting;
import dev.spindrift.demo.show.Show;
import dev.spindrift.demo.stage.Weather;
import dev.spindrift.effect.Colliders;
import dev.spindrift.effect.Effect;
import dev.spindrift.effect.Emitter;
import dev.spindrift.effect.EmitterBuilder;
import dev.spindrift.effect.Forces;
import dev.spindrift.effect.Shapes;
import dev.spindrift.effect.Space;
import dev.spindrift.material.Materials;
import dev.spindrift.play.EffectHandle;
import dev.spindrift.value.Color;
import dev.spindrift.value.Curve;
import dev.spindrift.value.Ease;
import dev.spindrift.value.Gradient;
import dev.spindrift.value.Vec3;
import java.util.function.Consumer;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A moving instance: its hull and flame go with it, and its smoke is laid evenly along the way, however fast. */
final class Rocket {
    static final Scene SCENE = new Scene(
            "rocket",
            "exhaust laid by distance behind a moving instance",
            Setting.meadow(Weather.DUSK).lookingAt(3, 3.4f, 0, 12, -0.1f, -0.1f),
            2.3,
            Rocket::script);

    private static final float FLIGHT = 4.5f;
    private static final Color RED = Color.hex(0xff4028);
    private static final Vec3 DOWN = vec3(0, -1, 0);

    private Rocket() {}

    private static void script(Show show) {
        Cue rocket = show.cue(Effect.builder("rocket")
                .add(part("hull", Meshes.cylinder(24), 0.75f, vec3(0.4f, 1.3f, 0.4f), Color.WHITE))
                .add(part("nose", Meshes.sphere(24), 1.4f, vec3(0.41f, 1.1f, 0.41f), RED))
                .add(part("fins", Meshes.box(), 0.25f, vec3(0.95f, 0.36f, 0.03f), RED))
                .add(smoke())
                .add(flame())
                .add(sparks())
                .build());
        Cue billows = show.cue(Effect.builder("billows")
                .add(smoke().rateOverDistance(0)
                        .rate(90)
                        .duration(1.1f)
                        .shape(Shapes.circle(0.3f))
                        .speed(random(1.5f, 7)))
                .build());
        Consumer<Vector3fc> launch = pad -> {
            billows.play(pad.x(), 0.3f, pad.z());
            fly(show, rocket.play(pad), new Vector3f(pad));
        };
        show.every(0, 6, () -> launch.accept(new Vector3f(1, 0, 0)));
        show.onClick(launch);
    }

    private static void fly(Show show, EffectHandle rocket, Vector3fc pad) {
        Lamp lamp = show.lamp();
        lamp.color().set(30, 13, 4);
        show.during(FLIGHT, t -> {
            // x = 0.3 t^3 and y = t^2, so dx / dy = 0.45 t.
            lamp.position().set(0.3 * t * t * t, t * t, 0).add(pad);
            rocket.moveTo(lamp.position()).turnTo((float) -Math.atan(0.45 * t));
            if (t >= FLIGHT) {
                rocket.stop();
                lamp.color().zero();
            }
        });
    }

    private static EmitterBuilder part(String name, Mesh mesh, float height, Vec3 size, Color color) {
        return Emitter.builder(name)
                .burst(1)
                .lifetime(FLIGHT)
                .space(Space.LOCAL)
                .shape(Shapes.point().at(0, height, 0))
                .speed(0)
                .mesh(mesh)
                .size(size)
                .color(color)
                .material(Materials.lit());
    }

    private static EmitterBuilder flame() {
        return Emitter.builder("flame")
                .rate(220)
                .space(Space.LOCAL)
                .shape(Shapes.circle(0.06f).toward(DOWN))
                .speed(random(6, 8))
                .lifetime(random(0.12f, 0.26f))
                .size(overLife(Curve.linear(0.3f, 0.45f, 0.3f, 0.1f)))
                .stretch(0.04f)
                .color(overLife(Gradient.of(
                        Color.hex(0xb0d0ff).glow(2),
                        Color.hex(0xffb050).glow(2),
                        Color.hex(0xff6018).glow(2),
                        Color.CLEAR)))
                .layer(1);
    }

    private static EmitterBuilder sparks() {
        return Emitter.builder("sparks")
                .rate(110)
                .shape(Shapes.cone(0.35f).turned(new Quaternionf().rotationX(Looks.TURN / 2)))
                .speed(random(3, 8))
                .lifetime(random(0.4f, 1))
                .add(Forces.gravity(0, -4, 0), Forces.drag(1.5f), Colliders.ground(0))
                .size(0.03f)
                .stretch(0.03f)
                .color(overLife(Looks.COOLING))
                .layer(1);
    }

    private static EmitterBuilder smoke() {
        return Emitter.builder("smoke")
                .rateOverDistance(20)
                .shape(Shapes.sphere(0.08f).at(0, -0.9f, 0))
                .speed(random(0.2f, 0.9f))
                .lifetime(random(3, 4.5f))
                .add(Forces.wind(vec3(-0.15f, 0.1f, 0), 1.8f))
                .size(overLife(Curve.eased(0.35f, 1.7f, Ease.OUT_CUBIC)).mul(random(0.6f, 1.1f)))
                .rotation(random(-0.5f, 0.5f))
                .color(overLife(Gradient.of(
                                Gradient.stop(0, Color.hex(0xffb060).glow(1.5f)),
                                Gradient.stop(0.12f, Color.hex(0xe0bca8)),
                                Gradient.stop(0.5f, Color.hex(0x9890a8))))
                        .fade(overLife(Curve.eased(0.7f, 0, Ease.IN))))
                .material(Looks.SMOKE);
    }
}
