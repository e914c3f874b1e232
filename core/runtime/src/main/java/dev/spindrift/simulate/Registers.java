package dev.spindrift.simulate;

import java.util.Arrays;

/** Arrays of one tile's length, which grow in number as they are asked for. */
final class Registers {
    float[][] arrays = new float[0][];

    void reserve(int count) {
        if (arrays.length < count) {
            arrays = widened(arrays, count);
        }
    }

    static float[][] widened(float[][] arrays, int count) {
        if (arrays.length >= count) {
            return arrays;
        }
        float[][] wider = Arrays.copyOf(arrays, count);
        for (int i = arrays.length; i < count; i++) {
            wider[i] = new float[Tile.PADDED];
        }
        return wider;
    }
}
