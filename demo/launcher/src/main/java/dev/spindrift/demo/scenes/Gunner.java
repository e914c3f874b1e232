package dev.spindrift.demo.scenes;

import static dev.spindrift.value.Values.vec3;

import dev.spindrift.asset.Image;
import dev.spindrift.asset.Texture;
import dev.spindrift.demo.show.Show;
import dev.spindrift.effect.Effect;
import dev.spindrift.effect.Emitter;
import dev.spindrift.effect.Facing;
import dev.spindrift.effect.Shapes;
import dev.spindrift.effect.Space;
import dev.spindrift.material.Blend;
import dev.spindrift.material.Materials;
import dev.spindrift.play.EffectHandle;
import dev.spindrift.value.Color;
import dev.spindrift.value.Vec3;
import java.util.List;
import java.util.Map;

/** The shooter's hero, in pixel art: two particles that never die, with nearest filtering. */
final class Gunner {
    private static final float PIXEL = 5;
    private static final Map<Character, Color> PALETTE = Map.of(
            '.', Color.CLEAR,
            'o', Color.hex(0xe08030),
            'r', Color.hex(0x984020),
            'v', Color.hex(0x60e8ff),
            'g', Color.hex(0x98a4b8),
            'd', Color.hex(0x48506a));
    private static final String BODY = """
            ....oooo....
            ...oooooo...
            ...rovvvv...
            ...rovvvv...
            ....rooo....
            .ddroooor...
            .gdroooo....
            .gdroooo....
            .gdroooo....
            .dd.dddd....
            ...roooro...
            ...ro..ro...
            ..rro..ro...
            ..ro...ro...
            ..ddd..ddd..
            """;
    private static final String GUN = """
            .......d........
            ....ggggggggg...
            ....dggddddggggg
            .....oo.d.oo....
            ........d.......
            """;

    private Gunner() {}

    /** Stands him with his shoulder at a point, 46 above his feet, and returns his gun, which points along +x. */
    static EffectHandle play(Show show, float x, float y) {
        show.cue(sprite("body", BODY, vec3(0, -8.5f, 0))).play(x, y, 0);
        return show.cue(sprite("gun", GUN, vec3(15, 0, 0))).play(x, y, 0).layer(1);
    }

    private static Effect sprite(String name, String art, Vec3 center) {
        List<String> rows = art.lines().toList();
        int width = rows.get(0).length();
        Image image = Image.paint(width, rows.size(), (u, v, pixel) -> {
            Color color = PALETTE.getOrDefault(
                    rows.get((int) ((1 - v) * rows.size())).charAt((int) (u * width)), Color.CLEAR);
            pixel.set(color.red(), color.green(), color.blue(), color.alpha());
        });
        return Effect.builder(name)
                .add(Emitter.builder(name)
                        .burst(1)
                        .lifetime(Emitter.FOREVER)
                        .space(Space.LOCAL)
                        .shape(Shapes.point().at(center))
                        .speed(0)
                        .facing(Facing.FIXED)
                        .size(vec3(width, rows.size(), 1).mul(PIXEL))
                        .material(
                                Materials.sprite(Blend.ALPHA, Texture.of(image).filter(Texture.Filter.NEAREST))
                                        .build()))
                .build();
    }
}
