package dev.spindrift.effect;

import static dev.spindrift.value.Values.constant;
import static dev.spindrift.value.Values.lookup;
import static dev.spindrift.value.Values.vec2;
import static dev.spindrift.value.Values.vec3;

import dev.spindrift.asset.Image;
import dev.spindrift.check.Checks;
import dev.spindrift.graph.Table;
import dev.spindrift.value.Condition;
import dev.spindrift.value.Scalar;
import dev.spindrift.value.Vec2;
import dev.spindrift.value.Vec3;
import java.util.Arrays;
import java.util.stream.IntStream;

/** See {@link Colliders#heightMap(float[][], Vec3, Vec3)}. */
final class HeightMap implements Collider {
    private static final int MAX_SIZE = 4096;

    private final int columns;
    private final int rows;
    private final Table heights;
    private final Vec3 corner;
    private final Scalar scale;
    /** 1 over the rectangle's size. */
    private final Vec2 shrink;

    private interface Heights {
        float at(int row, int column);
    }

    /** The surface over a place: its y, and its rise for each unit of x and of z. */
    private record Ground(Scalar height, Vec2 slope) {}

    private HeightMap(int[] rowLengths, Heights source, Vec3 corner, Vec3 size) {
        columns = Arguments.columns("a height map", rowLengths, 2, MAX_SIZE);
        rows = rowLengths.length;
        float[] entries = new float[rows * columns];
        for (int i = 0; i < entries.length; i++) {
            entries[i] = Checks.finite("each height of a height map", source.at(i / columns, i % columns));
        }
        heights = new Table(entries);
        this.corner = corner;
        scale = size.y();
        shrink = vec2(1, 1).div(Arguments.positive("a height map's size along x and z", size.xz()));
    }

    static HeightMap of(float[][] grid, Vec3 corner, Vec3 size) {
        int[] lengths = Arrays.stream(grid).mapToInt(row -> row.length).toArray();
        return new HeightMap(lengths, (row, column) -> grid[row][column], corner, size);
    }

    static HeightMap of(Image image, Vec3 corner, Vec3 size) {
        int[] lengths = IntStream.generate(image::width).limit(image.height()).toArray();
        return new HeightMap(lengths, (row, column) -> image.get(column, image.height() - 1 - row, 0), corner, size);
    }

    @Override
    public Contact cast(Vec3 from, Vec3 to, Scalar radius) {
        Vec3 move = to.sub(from);
        Ground start = ground(from);
        Scalar before = from.y().sub(start.height()).sub(radius);
        Scalar after = to.y().sub(ground(to).height()).sub(radius);

        // Within a cell, the height above the ground is exactly before + climb t + bend t^2.
        Scalar climb = move.y().sub(start.slope().dot(move.xz()));
        Scalar bend = after.sub(before).sub(climb);
        Scalar above = before.max(0);
        Scalar divisor = climb.mul(climb).sub(bend.mul(above).mul(4)).sqrt().sub(climb);
        Scalar root = above.mul(2).div(divisor.max(Solids.TINY)).min(1);
        // Sliding along a hollow meets the ground all the way. Stopping it at 0 would hold the particle for ever.
        Condition slides = before.abs().lessThan(Solids.SKIN).and(climb.greaterThan(-Solids.SLACK));
        Scalar fraction = root.max(slides.asScalar());

        Vec3 place = from.add(move.mul(fraction));
        Ground touched = ground(place);
        Vec3 normal = vec3(
                touched.slope().x().negate(), constant(1), touched.slope().y().negate());
        return new Contact(
                Solids.sinks(before, after).and(GridAxis.covers(unit(place))),
                fraction,
                vec3(place.x(), touched.height().add(radius), place.z()),
                normal.normalize());
    }

    private Vec2 unit(Vec3 place) {
        return place.xz().sub(corner.xz()).mul(shrink);
    }

    private Ground ground(Vec3 place) {
        Vec2 unit = unit(place);
        GridAxis x = GridAxis.at(unit.x(), columns);
        GridAxis z = GridAxis.at(unit.y(), rows);
        Scalar index = z.cell().mul(columns).add(x.cell());
        Vec2 left = vec2(lookup(heights, index), lookup(heights, index.add(columns)));
        Vec2 rise = vec2(lookup(heights, index.add(1)), lookup(heights, index.add(columns + 1)))
                .sub(left);
        Vec2 edges = left.add(rise.mul(x.fraction()));
        Vec2 perCell = vec2(rise.x().mix(rise.y(), z.fraction()), edges.y().sub(edges.x()));
        return new Ground(
                edges.x().mix(edges.y(), z.fraction()).mul(scale).add(corner.y()),
                perCell.mul(shrink.mul(vec2(columns - 1, rows - 1)).mul(scale)));
    }
}
