package dev.spindrift.asset;

import java.util.ArrayList;
import java.util.List;

/** A convex piece of glass, whose corners run anticlockwise. */
record Shard(List<Corner> corners) {
    /** A corner, and how bright the crack is that runs from it to the next. */
    record Corner(float x, float y, float light) {}

    static Shard square(float x, float y, float reach) {
        return new Shard(List.of(
                new Corner(x - reach, y - reach, 1),
                new Corner(x + reach, y - reach, 1),
                new Corner(x + reach, y + reach, 1),
                new Corner(x - reach, y + reach, 1)));
    }

    /** Counts round and round. */
    Corner corner(int index) {
        return corners.get(index % corners.size());
    }

    /** What lies behind a new crack through (x, y) with the normal (nx, ny). */
    Shard cut(float x, float y, float nx, float ny, float light) {
        List<Corner> kept = new ArrayList<>();
        for (int i = 0; i < corners.size(); i++) {
            Corner a = corner(i);
            Corner b = corner(i + 1);
            float from = (a.x - x) * nx + (a.y - y) * ny;
            float to = (b.x - x) * nx + (b.y - y) * ny;
            if (from <= 0) {
                kept.add(a);
            }
            if ((from <= 0) != (to <= 0)) {
                float t = from / (from - to);
                kept.add(new Corner(a.x + t * (b.x - a.x), a.y + t * (b.y - a.y), from <= 0 ? light : a.light));
            }
        }
        return new Shard(kept);
    }

    float area() {
        float twice = 0;
        for (int i = 0; i < corners.size(); i++) {
            twice += corner(i).x * corner(i + 1).y - corner(i + 1).x * corner(i).y;
        }
        return twice / 2;
    }
}
