package dev.spindrift.asset;

import java.util.Random;

/** One random point in each cell of a repeating square grid: the seeds of a seamless Voronoi pattern. */
final class Sites {
    /** How many cells past each side of the grid can be asked for. */
    private static final int MARGIN = 3;

    private final int stride;
    private final float[] points;

    /** Points keep to the middle {@code spread}, 0 to 1, of their cells. */
    Sites(int cells, float spread, Random random) {
        float[] jitter = new float[2 * cells * cells];
        for (int i = 0; i < jitter.length; i++) {
            jitter[i] = 0.5f + spread * (random.nextFloat() - 0.5f);
        }
        stride = cells + 2 * MARGIN;
        points = new float[2 * stride * stride];
        for (int row = -MARGIN; row < cells + MARGIN; row++) {
            for (int column = -MARGIN; column < cells + MARGIN; column++) {
                int cell = 2 * (Math.floorMod(row, cells) * cells + Math.floorMod(column, cells));
                points[index(column, row)] = column + jitter[cell];
                points[index(column, row) + 1] = row + jitter[cell + 1];
            }
        }
    }

    /** In cells. */
    float x(int column, int row) {
        return points[index(column, row)];
    }

    /** In cells. */
    float y(int column, int row) {
        return points[index(column, row) + 1];
    }

    private int index(int column, int row) {
        return 2 * ((row + MARGIN) * stride + column + MARGIN);
    }
}
