package dev.spindrift.demo.scenes;

import dev.spindrift.demo.show.Scene;
import dev.spindrift.demo.show.Setting;
import dev.spindrift.demo.show.Show;
import dev.spindrift.demo.stage.Weather;

/** Two explosions in turn, whose waves add up where they cross. */
final class Blast {
    static final Scene SCENE = new Scene(
            "blast",
            "shockwaves and fractures bend a courtyard amid sparks and smoke",
            Setting.courtyard(Weather.DUSK),
            0.86,
            Blast::script);

    private Blast() {}

    private static void script(Show show) {
        Explosion explosion = new Explosion(show, 24);
        show.every(0.15, 4, () -> explosion.at(-3.6f, 2, -2.5f));
        show.every(0.45, 4, () -> explosion.at(2.2f, 1.6f, 0));
        show.onClick(point -> explosion.at(point.x(), 1.3f, point.z()));
    }
}
