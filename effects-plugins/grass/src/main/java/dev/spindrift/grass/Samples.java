package dev.spindrift.grass;

import static dev.spindrift.value.Values.constant;
import static dev.spindrift.value.Values.lookup;
import static dev.spindrift.value.Values.vec2;

import dev.spindrift.asset.Image;
import dev.spindrift.graph.Table;
import dev.spindrift.value.Scalar;
import dev.spindrift.value.Vec2;

/** One channel of a terrain's map, as a grid over the unit square that expressions can read. */
record Samples(int columns, int rows, Table table) {
    private static final int MAX_SIZE = 4096;

    private interface Reader {
        float at(int row, int column);
    }

    static Samples uniform(float value) {
        return new Samples(1, 1, new Table(value));
    }

    static Samples of(Image image, int channel, float factor) {
        return read(
                image.width(),
                image.height(),
                (row, column) -> factor * image.get(column, image.height() - 1 - row, channel));
    }

    static Samples of(float[][] grid) {
        int columns = grid.length == 0 ? 0 : grid[0].length;
        for (float[] row : grid) {
            if (row.length != columns) {
                throw new IllegalArgumentException(
                        "grass: a terrain's rows must be equally long, got " + columns + " and " + row.length);
            }
        }
        return read(columns, grid.length, (row, column) -> grid[row][column]);
    }

    private static Samples read(int columns, int rows, Reader reader) {
        if (Math.min(columns, rows) < 1 || Math.max(columns, rows) > MAX_SIZE) {
            throw new IllegalArgumentException("grass: a terrain's map must have 1 to " + MAX_SIZE
                    + " samples each way, got " + columns + "x" + rows);
        }
        float[] entries = new float[columns * rows];
        for (int i = 0; i < entries.length; i++) {
            entries[i] = reader.at(i / columns, i % columns);
            if (!Float.isFinite(entries[i])) {
                throw new IllegalArgumentException("grass: a terrain's map must be finite, got " + entries[i]
                        + " in row " + i / columns + ", column " + i % columns);
            }
        }
        return new Samples(columns, rows, new Table(entries));
    }

    boolean isUniform() {
        return table.lowest() == table.highest();
    }

    Scalar at(Vec2 unit) {
        // A constant needs no column in the blades' records.
        return isUniform()
                ? constant(table.lowest())
                : blend(cell(unit), index(unit).sub(cell(unit)));
    }

    /** The rise for each unit of the square, which is 0 along an axis past its edges. */
    Vec2 gradient(Vec2 unit) {
        if (isUniform()) {
            return vec2(0, 0);
        }
        Vec2 cell = cell(unit);
        Vec2 part = index(unit).sub(cell);
        Scalar alongX = blend(cell, vec2(constant(1), part.y())).sub(blend(cell, vec2(constant(0), part.y())));
        Scalar alongZ = blend(cell, vec2(part.x(), constant(1))).sub(blend(cell, vec2(part.x(), constant(0))));
        Vec2 inside =
                unit.map(axis -> axis.sub(0.5f).abs().greaterThan(0.5f).not().asScalar());
        return vec2(alongX, alongZ).mul(last()).mul(inside);
    }

    private Vec2 last() {
        return vec2(columns - 1, rows - 1);
    }

    private Vec2 index(Vec2 unit) {
        return unit.clamp(0, 1).mul(last());
    }

    private Vec2 cell(Vec2 unit) {
        return index(unit).min(last().sub(1)).max(0).floor();
    }

    private Scalar blend(Vec2 cell, Vec2 part) {
        Scalar first = cell.y().mul(columns).add(cell.x());
        Vec2 left = vec2(first, first.add(columns));
        Vec2 edges = left.map(at -> lookup(table, at).mix(lookup(table, at.add(1)), part.x()));
        return edges.x().mix(edges.y(), part.y());
    }
}
