package dev.spindrift.fracture;

import dev.spindrift.asset.Image;
import dev.spindrift.asset.Texture;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** The formula in double precision, for one set of values. */
record Tear(double intensity, double distortion, double scale, double refraction, double drift) {
    static final Image CRACKS = ((Texture.Generated)
                    Fracture.DISPLACEMENT_MAP.initial().pixels())
            .image()
            .get();
    static final Vector2dc STRAIGHT = new Vector2d();

    /** The default values, at a time in seconds. */
    static Tear at(double seconds) {
        return new Tear(0.5, 0.3, 1, 0.67, seconds);
    }

    /** The offset's two terms, for a line of sight of which x and y are given. */
    List<Vector2d> offset(Image map, double u, double v, Vector2dc sight) {
        Vector2d d = displacement(map, u, v);
        return List.of(
                new Vector2d(d).mul(intensity * distortion), new Vector2d(sight).mul(refraction * d.length() * 0.05));
    }

    Vector2d displacement(Image map, double u, double v) {
        return new Vector2d(signed(map, sample(map, u, v, 0)), signed(map, sample(map, u, v, 1))).div(2);
    }

    /** Bilinear, and repeating. */
    double sample(Image map, double u, double v, int channel) {
        double x = (u * scale + drift * 0.1) * map.width() - 0.5;
        double y = (v * scale + drift * 0.05) * map.height() - 0.5;
        double sum = 0;
        for (int corner = 0; corner < 4; corner++) {
            long column = (long) Math.floor(x) + (corner & 1);
            long row = (long) Math.floor(y) + (corner >> 1);
            sum += (1 - Math.abs(x - column))
                    * (1 - Math.abs(y - row))
                    * map.get(Math.floorMod(column, map.width()), Math.floorMod(row, map.height()), channel);
        }
        return sum;
    }

    private static double signed(Image map, double value) {
        if (map.hasFloats()) {
            return 2 * value - 1;
        }
        double fromMiddle = 255 * value - 127.5;
        return Math.copySign(Math.max(Math.abs(fromMiddle) - 0.5, 0), fromMiddle) / 127;
    }
}
