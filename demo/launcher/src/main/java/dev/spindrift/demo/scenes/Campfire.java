package dev.spindrift.demo.scenes;

import static dev.spindrift.value.Values.constant;
import static dev.spindrift.value.Values.overLife;
import static dev.spindrift.value.Values.random;
import static dev.spindrift.value.Values.vec3;

import dev.spindrift.asset.Maps;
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
import dev.spindrift.effect.Facing;
import dev.spindrift.effect.Forces;
import dev.spindrift.effect.Shapes;
import dev.spindrift.material.Blend;
import dev.spindrift.material.Flipbook;
import dev.spindrift.material.Material;
import dev.spindrift.material.Materials;
import dev.spindrift.value.Color;
import dev.spindrift.value.Curve;
import dev.spindrift.value.Gradient;
import dev.spindrift.value.Particle;
import dev.spindrift.value.Scalar;

/** Flipbook flames, embers in curl noise, soft smoke and heat haze, over logs and stones that are particles too. */
final class Campfire {
    static final Scene SCENE = new Scene(
            "campfire",
            "flames, embers, smoke and heat haze",
            Setting.meadow(Weather.NIGHT).lookingAt(2, 1.3f, 0, 5, 0.1f, 0.1f),
            7,
            Campfire::script);

    private Campfire() {}

    private static void script(Show show) {
        show.cue(Effect.builder("campfire")
                        .add(ashes())
                        .add(logs())
                        .add(stones())
                        .add(smoke())
                        .add(glow())
                        .add(flames())
                        .add(embers().rate(26))
                        .add(haze())
                        .prewarm(5)
                        .build())
                .play(2, 0, 0);
        Lamp lamp = show.lamp();
        lamp.position().set(2, 1, 0);
        show.always(time -> lamp.color().set(14, 5, 1.2f).mul((float)
                (1 + 0.1 * Math.sin(11 * time) + 0.08 * Math.sin(17.3 * time))));
        Cue poke = show.cue(Effect.builder("poke").add(embers().burst(120)).build());
        show.onClick(poke::play);
    }

    private static EmitterBuilder flames() {
        Material tongues = Materials.sprite(Blend.ADDITIVE, Texture.generated(() -> Maps.flames(4, 4, 1)))
                .animate(Materials.SPRITE, Flipbook.grid(4, 4).overLife().blended())
                .soft(0.15f)
                .build();
        return Emitter.builder("flames")
                .rate(20)
                .shape(Shapes.circle(0.34f).at(0, 0.08f, 0).toward(vec3(0, 1, 0)))
                .lifetime(random(0.6f, 1))
                .speed(random(0.05f, 0.5f))
                .size(vec3(0.75f, 1.35f, 1).mul(random(0.55f, 1.15f)))
                .pivot(vec3(0, -0.45f, 0))
                .rotation(random(-0.15f, 0.15f))
                .color(overLife(Gradient.of(
                                Color.hex(0xffa838).glow(1.3f),
                                Color.hex(0xff7a1c).glow(1.3f),
                                Color.hex(0xff4a0c)))
                        .fade(overLife(Curve.linear(0, 1, 1, 1, 1, 0))))
                .material(tongues)
                .layer(1);
    }

    private static EmitterBuilder glow() {
        return Emitter.builder("glow")
                .rate(6)
                .shape(Shapes.point().at(0, 0.45f, 0))
                .speed(0)
                .size(3)
                .color(Color.hex(0xff6018).withAlpha(0.06f).fade(overLife(Looks.SWELL)))
                .material(Looks.GLOW);
    }

    private static EmitterBuilder embers() {
        return Emitter.builder("embers")
                .shape(Shapes.cone(0.5f, 0.3f).at(0, 0.4f, 0))
                .lifetime(random(1.2f, 3.2f))
                .speed(random(0.8f, 2.4f))
                .add(Forces.wind(vec3(0.3f, 1.1f, 0), 1.2f), Forces.curlNoise(3, 0.9f, 0.5f))
                .size(random(0.015f, 0.035f))
                .stretch(0.035f)
                .color(overLife(Looks.COOLING))
                .layer(1);
    }

    private static EmitterBuilder smoke() {
        return Emitter.builder("smoke")
                .rate(7)
                .shape(Shapes.cone(0.3f, 0.15f).at(0, 1, 0))
                .lifetime(random(3.5f, 5))
                .speed(0.8f)
                .add(Forces.wind(vec3(0.45f, 0.6f, 0), 0.6f))
                .size(overLife(Curve.linear(0.5f, 2.4f)))
                .rotation(random(0, Looks.TURN))
                .spin(random(-0.4f, 0.4f))
                .color(overLife(Gradient.of(
                                Color.hex(0xb06430), Color.hex(0x54464a), Color.hex(0x384050), Color.hex(0x303c50)))
                        .fade(overLife(Looks.SWELL).mul(0.3f)))
                .material(Looks.SMOKE);
    }

    private static EmitterBuilder haze() {
        return Emitter.builder("haze")
                .rate(3)
                .shape(Shapes.cone(0.1f).at(0, 1, 0))
                .lifetime(1.6f)
                .size(1.6f)
                .color(Color.WHITE.fade(overLife(Looks.SWELL)))
                .material(Looks.HOT_AIR);
    }

    private static EmitterBuilder ashes() {
        return Emitter.builder("ashes")
                .burst(4)
                .lifetime(Emitter.FOREVER)
                .shape(Shapes.point().at(0, 0.01f, 0))
                .speed(0)
                .facing(Facing.FLAT)
                .size(3.4f)
                .color(Color.hex(0x2a1206))
                .material(Materials.alpha())
                .layer(-1);
    }

    private static EmitterBuilder logs() {
        Scalar angle = Particle.index().mul(Looks.TURN / 7);
        return around("logs", 7, angle, 0.3f, 0.2f)
                .mesh(Meshes.cylinder(9))
                .size(vec3(0.13f, 0.8f, 0.13f).mul(random(0.85f, 1.15f)))
                .rotation(vec3(random(-1.15f, -0.9f), angle, random(-0.15f, 0.15f)))
                .color(Color.hex(0x382214));
    }

    private static EmitterBuilder stones() {
        return around("stones", 15, Particle.index().mul(Looks.TURN / 15), 0.82f, 0.06f)
                .mesh(Meshes.rock(2))
                .size(random(0.34f, 0.46f))
                .rotation(vec3(random(), random(), random()).mul(Looks.TURN))
                .color(random(Color.hex(0x4a4646), Color.hex(0x66605a)));
    }

    private static EmitterBuilder around(String name, int count, Scalar angle, float radius, float height) {
        return Emitter.builder(name)
                .burst(count)
                .lifetime(Emitter.FOREVER)
                .shape(Shapes.point()
                        .at(vec3(
                                angle.sin().mul(radius),
                                constant(height),
                                angle.cos().mul(radius))))
                .speed(0)
                .material(Materials.lit());
    }
}
