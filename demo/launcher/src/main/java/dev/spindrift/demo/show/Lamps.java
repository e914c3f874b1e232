package dev.spindrift.demo.show;

import dev.spindrift.demo.stage.Landscape;
import java.util.List;
import java.util.stream.Stream;

/** The point lights that effects cast on the scenery. When all are taken, the oldest is used again. */
final class Lamps {
    private final List<Lamp> lamps =
            Stream.generate(Lamp::new).limit(Landscape.LIGHTS).toList();
    private int next;

    Lamp take() {
        next = (next + 1) % lamps.size();
        return lamps.get(next);
    }

    void light(Landscape landscape) {
        int lit = 0;
        for (int i = 0; i < lamps.size(); i++) {
            Lamp lamp = lamps.get(i);
            if (lamp.color().lengthSquared() > 0) {
                landscape.setLight(lit++, lamp.position(), lamp.color());
            }
        }
        landscape.keepLights(lit);
    }
}
