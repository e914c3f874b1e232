package dev.spindrift.demo.scenes;

import dev.spindrift.demo.show.Scene;
import dev.spindrift.demo.show.Setting;
import dev.spindrift.demo.show.Show;
import dev.spindrift.demo.stage.Landscape;
import dev.spindrift.demo.stage.Weather;
import dev.spindrift.fog.Fog;
import dev.spindrift.value.Color;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The plugins together: grass, rain rings, fog, and a blast that bends the air, flattens the grass and tears space. */
final class Showcase {
    static final Scene SCENE = new Scene(
            "showcase",
            "a windy meadow at dusk, a pond in the rain, low fog and a blast",
            Setting.meadow(Weather.DUSK).lookingAt(-1.2f, 1.5f, 0, 10, -0.05f, 0.17f),
            1.4,
            Showcase::script);

    private Showcase() {}

    private static void script(Show show) {
        Field field = new Field(show, 0.5f);
        show.cue(Field.fireflies()).play(0, 0, 0);
        show.cue(Fog.effect())
                .play(0, 0, 0)
                .set(Fog.END, 0.9f)
                .set(Fog.DENSITY, 0.12f)
                .set(Fog.COLOR, Color.hex(0x8880a8));
        show.cue(Downpour.shower(Landscape.POND_RADIUS - 0.5f, 130)).play(Landscape.POND_CENTER);
        Explosion explosion = new Explosion(show);
        Consumer<Vector3fc> blast = point -> {
            explosion.at(point.x(), 1.7f, point.z());
            field.blast(point.x(), point.z(), 7);
        };
        show.every(1, 5, () -> blast.accept(new Vector3f(1.8f, 0, -0.5f)));
        show.onClick(blast);
    }
}
