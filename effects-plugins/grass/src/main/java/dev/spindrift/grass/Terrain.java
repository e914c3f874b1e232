package dev.spindrift.grass;

import static dev.spindrift.value.Values.constant;
import static dev.spindrift.value.Values.vec2;
import static dev.spindrift.value.Values.vec3;

import dev.spindrift.asset.Image;
import dev.spindrift.value.Scalar;
import dev.spindrift.value.Vec2;
import dev.spindrift.value.Vec3;
import java.util.List;

/**
 * The ground that grass follows: maps over one rectangle of the world, for all chunks. They lie as those of {@code
 * Colliders.heightMap} do, with the top row of a picture along the least z, the outer samples on the rectangle's edges,
 * and bilinear blending between. Past the rectangle, its edges carry on. Each method returns a new terrain.
 */
public final class Terrain {
    private final Vec2 corner;
    private final Vec2 size;
    private final Samples heights;
    private final Samples density;
    private final List<Samples> tint;

    private Terrain(Vec2 corner, Vec2 size, Samples heights, Samples density, List<Samples> tint) {
        this.corner = corner;
        this.size = size;
        this.heights = heights;
        this.density = density;
        this.tint = tint;
    }

    /** Level, fully grown, untinted ground over a rectangle, given by its least x and z and its size along each. */
    public static Terrain over(float x, float z, float width, float depth) {
        if (!(width > 0 && depth > 0 && Float.isFinite(x + z + width + depth))) {
            throw new IllegalArgumentException("grass: a terrain's rectangle must be finite, with a size above 0, got "
                    + width + " by " + depth + " at (" + x + ", " + z + ")");
        }
        Samples one = Samples.uniform(1);
        return new Terrain(vec2(x, z), vec2(width, depth), Samples.uniform(0), one, List.of(one, one, one));
    }

    /** Lifts each blade by a picture's red times a height. */
    public Terrain heights(Image map, float fullHeight) {
        return new Terrain(corner, size, Samples.of(map, 0, fullHeight), density, tint);
    }

    /** Lifts each blade by a grid of heights, whose rows run along x, from the least z. */
    public Terrain heights(float[][] rows) {
        return new Terrain(corner, size, Samples.of(rows), density, tint);
    }

    /** Grows the share of the blades that a picture's red gives. */
    public Terrain density(Image map) {
        return new Terrain(corner, size, heights, Samples.of(map, 0, 1), tint);
    }

    /** Multiplies the blades' colours by a picture's, which is sRGB. */
    public Terrain tint(Image map) {
        List<Samples> channels = List.of(Samples.of(map, 0, 1), Samples.of(map, 1, 1), Samples.of(map, 2, 1));
        return new Terrain(corner, size, heights, density, channels);
    }

    Scalar heightAt(Vec2 place) {
        return heights.at(unit(place));
    }

    /** In radians. */
    Scalar slopeAt(Vec2 place) {
        return heights.gradient(unit(place)).div(size).length().atan2(constant(1));
    }

    Scalar densityAt(Vec2 place) {
        return density.at(unit(place));
    }

    Vec3 tintAt(Vec2 place) {
        Vec2 unit = unit(place);
        return vec3(tint.get(0).at(unit), tint.get(1).at(unit), tint.get(2).at(unit));
    }

    private Vec2 unit(Vec2 place) {
        return place.sub(corner).div(size);
    }

    @Override
    public String toString() {
        return heights.isUniform() ? "level" : "height map";
    }
}
