package dev.spindrift.effect;

import static dev.spindrift.value.Values.lookup;

import dev.spindrift.check.Checks;
import dev.spindrift.graph.Table;
import dev.spindrift.value.Scalar;
import dev.spindrift.value.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * An immutable grid of vectors over the cube from 0 to 1, with its outermost samples on the cube's faces. See {@link
 * Forces#field}.
 */
public final class VectorField {
    /** The most samples along an axis. */
    public static final int MAX_SIZE = 256;
    /** Up to this length, a float index has 8 bits to spare for a fraction, so a table can interpolate along x. */
    private static final int SHORT_TABLE = 1 << 16;

    private final int width;
    private final int height;
    private final int depth;
    private final List<Table> components = new ArrayList<>();

    private VectorField(int width, int height, int depth, float[] vectors) {
        this.width = width;
        this.height = height;
        this.depth = depth;
        float[] entries = new float[vectors.length / 3];
        for (int axis = 0; axis < 3; axis++) {
            for (int i = 0; i < entries.length; i++) {
                entries[i] = Checks.finite("each number of a vector field", vectors[3 * i + axis]);
            }
            components.add(new Table(entries));
        }
    }

    /** Copies 3 numbers a sample. Sample (x, y, z) starts at {@code 3 (x + width (y + height z))}. */
    public static VectorField of(int width, int height, int depth, float[] vectors) {
        int numbers = numbers(width, height, depth);
        Checks.require(
                vectors.length == numbers,
                "a %dx%dx%d vector field needs %d numbers, 3 a sample, got %d",
                width,
                height,
                depth,
                numbers,
                vectors.length);
        return new VectorField(width, height, depth, vectors);
    }

    /** Samples a function now. It is given a place from 0 to 1 on each axis, and sets its second argument. */
    public static VectorField sample(int width, int height, int depth, BiConsumer<Vector3fc, Vector3f> function) {
        float[] vectors = new float[numbers(width, height, depth)];
        Vector3f place = new Vector3f();
        Vector3f vector = new Vector3f();
        for (int i = 0; i < vectors.length / 3; i++) {
            int row = i / width;
            int layer = row / height;
            place.set(i % width / (width - 1f), row % height / (height - 1f), layer / (depth - 1f));
            function.accept(place, vector.zero());
            for (int axis = 0; axis < 3; axis++) {
                vectors[3 * i + axis] = vector.get(axis);
            }
        }
        return new VectorField(width, height, depth, vectors);
    }

    private static int numbers(int width, int height, int depth) {
        Checks.require(
                IntStream.of(width, height, depth).allMatch(size -> size >= 2 && size <= MAX_SIZE),
                "a vector field must have 2 to %d samples each way, got %dx%dx%d",
                MAX_SIZE,
                width,
                height,
                depth);
        int numbers = 3 * width * height * depth;
        Checks.fitsHeap("a " + width + "x" + height + "x" + depth + " vector field", (long) numbers * Float.BYTES);
        return numbers;
    }

    /** The trilinear mix of the eight samples around a place. Beyond the cube it is as at the nearest face. */
    public Vec3 at(Vec3 place) {
        GridAxis x = GridAxis.at(place.x(), width);
        GridAxis y = GridAxis.at(place.y(), height);
        GridAxis z = GridAxis.at(place.z(), depth);
        Scalar near = z.cell().mul(height).add(y.cell()).mul(width).add(x.cell());
        Scalar far = near.add(width * height);
        return layer(near, x, y).mix(layer(far, x, y), z.fraction());
    }

    private Vec3 layer(Scalar index, GridAxis x, GridAxis y) {
        return row(index, x).mix(row(index.add(width), x), y.fraction());
    }

    private Vec3 row(Scalar index, GridAxis x) {
        return width * height * depth <= SHORT_TABLE
                ? entry(index.add(x.fraction()))
                : entry(index).mix(entry(index.add(1)), x.fraction());
    }

    private Vec3 entry(Scalar index) {
        return Vec3.of(
                components.stream().map(table -> lookup(table, index).node()).toList());
    }
}
