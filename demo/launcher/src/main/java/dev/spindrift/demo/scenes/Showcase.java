package dev.spindrift.demo.scenes;

import dev.spindrift.demo.show.Scene;
import dev.spindrift.demo.show.Setting;
import dev.spindrift.demo.show.Show;
import dev.spindrift.demo.stage.Landscape;
import dev.spindrift.demo.stage.Weather;
import dev.spindrift.fog.Fog;
import dev.spindrift.ripple.Rain;
import dev.spindrift.ripple.Rings;
import dev.spindrift.value.Color;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The plugins together: grass, rain rings, fog, and a blast that bends the air, flattens the grass and tears space. */
final class Showcase {
    static final Scene SCENE = new Scene(
            "showcase",
            "a windy meadow at dusk, a pond in the rain, low fog and a blast",
            Setting.meadow(Weather.DUSK).lookingAt(-1.1f, 2.1f, 0, 10.2f, 0.03f, 0.09f),
            1.47,
            Showcase::script);

    private Showcase() {}

    private static void script(Show show) {
        Field field = new Field(show, 0.45f);
        show.cue(Mist.wisps(0.16f)).play(-2, 0.55f, -14);
        show.cue(Field.fireflies()).play(0, 0, 0);
        show.cue(Fog.effect())
                .play(0, 0, 0)
                .set(Fog.END, 0.9f)
                .set(Fog.DENSITY, 0.1f)
                .set(Fog.COLOR, Color.hex(0x686898));
        show.cue(Downpour.shower(Landscape.POND_RADIUS - 0.5f, 330))
                .play(Landscape.POND_CENTER)
                .set(Rain.SIZE, 1.5f)
                .set(Rings.INTENSITY, 1.5f);
        Explosion explosion = new Explosion(show, 110);
        Consumer<Vector3fc> blast = point -> {
            explosion.at(point.x(), 2, point.z());
            field.blast(point.x(), point.z(), 7);
        };
        show.every(1, 5, () -> blast.accept(new Vector3f(1.8f, 0, -0.8f)));
        show.onClick(blast);
    }
}
