package dev.spindrift.asset;

import org.joml.Vector2f;

/** Generated pictures, so that no effect needs an asset. */
public final class Maps {
    private Maps() {}

    /** A white spot whose opacity falls smoothly from its centre to its edge. */
    public static Image dot() {
        return Image.paint(128, 128, (u, v, color) -> {
            float inside = Math.max(0, 1 - 4 * Vector2f.lengthSquared(u - 0.5f, v - 0.5f));
            color.set(1, 1, 1, inside * inside * inside);
        });
    }
}
