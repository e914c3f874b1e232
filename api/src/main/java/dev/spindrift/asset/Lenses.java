package dev.spindrift.asset;

import static dev.spindrift.asset.Shaping.length;
import static dev.spindrift.asset.Shaping.rim;
import static dev.spindrift.asset.Shaping.signedByte;
import static dev.spindrift.asset.Shaping.smoothstep;

import org.joml.Vector4f;

/** Round displacement maps. */
final class Lenses {
    /** A power of two, so that pixel centres mirror exactly. */
    private static final int SIZE = 256;

    private Lenses() {}

    static Image ring(float radius, float width, float softness) {
        float fade = Math.max(softness * width / 2, 1f / SIZE);
        return Image.paint(SIZE, SIZE, (u, v, color) -> {
            float x = u - 0.5f;
            float y = v - 0.5f;
            float r = length(x, y);
            float strength = smoothstep(0, fade, width / 2 - Math.abs(r - radius)) * rim(r);
            float push = strength > 0 ? (float) -StrictMath.sin(2 * Math.PI * (r - radius) / width) : 0;
            store(x / r * push, y / r * push, strength, color);
        });
    }

    /** A push that is nothing at the centre and the rim, along a unit mix of outward and anticlockwise. */
    static Image dome(float outward, float around) {
        return Image.paint(SIZE, SIZE, (u, v, color) -> {
            float x = 2 * u - 1;
            float y = 2 * v - 1;
            float r = length(x, y);
            // r (1 - r^2) peaks at 2 / sqrt(27).
            float push = Math.max(0, 1 - r * r) * (float) Math.sqrt(27) / 2;
            float strength = smoothstep(1, 0.6f, r) * rim(r / 2);
            store((outward * x - around * y) * push, (outward * y + around * x) * push, strength, color);
        });
    }

    private static void store(float x, float y, float strength, Vector4f color) {
        color.set(signedByte(x) / 255f, signedByte(y) / 255f, 0, strength);
    }
}
