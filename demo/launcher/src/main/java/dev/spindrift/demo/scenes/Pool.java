package dev.spindrift.demo.scenes;

import static dev.spindrift.value.Values.constant;
import static dev.spindrift.value.Values.random;
import static dev.spindrift.value.Values.vec3;

import dev.spindrift.asset.Meshes;
import dev.spindrift.asset.Texture;
import dev.spindrift.demo.show.Lamp;
import dev.spindrift.demo.show.Scene;
import dev.spindrift.demo.show.Setting;
import dev.spindrift.demo.show.Show;
import dev.spindrift.demo.stage.Weather;
import dev.spindrift.effect.Effect;
import dev.spindrift.effect.Emitter;
import dev.spindrift.effect.EmitterBuilder;
import dev.spindrift.effect.Shapes;
import dev.spindrift.material.Blend;
import dev.spindrift.material.Materials;
import dev.spindrift.play.EffectHandle;
import dev.spindrift.surface.Surface;
import dev.spindrift.value.Color;
import dev.spindrift.value.Particle;
import dev.spindrift.value.Scalar;
import dev.spindrift.value.Vec3;

/** The surface plugin, twice: a sheet of water in a stone basin, and a force field above it. A click stirs them. */
final class Pool {
    static final Scene SCENE = new Scene(
            "pool",
            "surface: waves and flowing light on water and on a force field",
            Setting.courtyard(Weather.DUSK).lookingAt(0, 1.3f, 0, 9, 0.5f, 0.24f),
            2,
            Pool::script);

    private static final float SIDE = 6;
    private static final float CALM = 0.08f;

    private Pool() {}

    private static void script(Show show) {
        show.cue(Effect.builder("basin").add(walls()).build()).play(0, 0, 0);
        EffectHandle water = show.cue(Surface.effect())
                .play(0, 0.3f, 0)
                .set(Surface.SIZE, SIDE)
                .set(Surface.FREQUENCY, 5)
                .set(Surface.MAGNITUDE, CALM)
                .set(Surface.SPEED, 0.03f)
                .set(Surface.SHEEN, Color.hex(0xffb080).withAlpha(0.6f));
        show.cue(Surface.effect()
                        .with(Surface.MESH, Meshes.sphere(48))
                        .with(Surface.MAIN, Texture.CLEAR)
                        .with(Surface.BLEND, Blend.ADDITIVE)
                        .with(Surface.LIT, false))
                .play(0, 2.2f, 0)
                .set(Surface.SIZE, 2.2f)
                .set(Surface.SPEED, 0.08f)
                .set(Surface.COLOR, Color.hex(0x80e0ff).glow(8));
        Lamp lamp = show.lamp();
        lamp.position().set(0, 2.2f, 0);
        lamp.color().set(5, 10, 13);
        show.onClick(point ->
                show.during(3, age -> water.set(Surface.MAGNITUDE, CALM + 0.18f * Looks.SWELL.at((float) age / 3))));
    }

    private static EmitterBuilder walls() {
        Scalar side = Particle.index().div(6).floor().mul(Looks.TURN / 4);
        Scalar along = Particle.index().mod(constant(6)).sub(2.75f).mul(1.04f);
        Vec3 outward = vec3(side.sin(), constant(0), side.cos());
        return Emitter.builder("walls")
                .burst(24)
                .lifetime(Emitter.FOREVER)
                .shape(Shapes.point()
                        .at(outward.mul(SIDE / 2 + 0.12f)
                                .add(outward.cross(vec3(0, 1, 0)).mul(along))))
                .speed(0)
                .mesh(Meshes.box())
                .size(vec3(constant(1.01f), random(0.95f, 1.1f), constant(0.5f)))
                .rotation(vec3(constant(0), side, constant(0)))
                .color(random(Color.hex(0x887c70), Color.hex(0xa89884)))
                .material(Materials.lit());
    }
}
