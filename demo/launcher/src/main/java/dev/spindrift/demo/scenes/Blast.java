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
            0.72,
            Blast::script);

    private Blast() {}

    private static void script(Show show) {
        Explosion explosion = new Explosion(show);
        show.every(0.1, 4, () -> explosion.at(-3, 1.9f, -2.5f));
        show.every(0.45, 4, () -> explosion.at(2, 1.3f, 0.5f));
        show.onClick(point -> explosion.at(point.x(), 1.3f, point.z()));
    }
}
