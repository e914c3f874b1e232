package dev.spindrift.demo.stage;

import java.util.Arrays;
import java.util.Random;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/** Gathers shapes into one {@link Mesh}, each with the placement and the paint last set. */
final class MeshBuilder {
    private final Matrix4f placement = new Matrix4f();
    private final Vector4f paint = new Vector4f(1, 1, 1, 0);
    private float[] vertices = new float[1024];
    private int size;

    /** A grid of points. Seen from outside, columns run to the right and rows run up. */
    interface Grid {
        Vector3f point(int row, int column);
    }

    /** Moves the origin of the shapes to come, and returns the placement to be turned or scaled further. */
    Matrix4f at(float x, float y, float z) {
        return placement.translation(x, y, z);
    }

    /** Sets the linear colour of the shapes to come, as a multiple of a base colour, and their gloss from 0 to 1. */
    MeshBuilder paint(Vector3fc color, float brightness, float gloss) {
        paint.set(color, 0).mul(brightness).w = gloss;
        return this;
    }

    /** Adds a flat triangle, counter-clockwise from outside. */
    MeshBuilder triangle(Vector3fc a, Vector3fc b, Vector3fc c) {
        Vector3f normal = b.sub(a, new Vector3f()).cross(c.sub(a, new Vector3f()));
        if (normal.lengthSquared() > 0) {
            vertex(a, normal);
            vertex(b, normal);
            vertex(c, normal);
        }
        return this;
    }

    /** Adds a faceted surface whose last column joins its first. */
    void tube(int rows, int columns, Grid grid) {
        Vector3f[][] points = new Vector3f[rows][columns];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                points[row][column] = grid.point(row, column);
            }
        }
        for (int row = 0; row + 1 < rows; row++) {
            for (int column = 0; column < columns; column++) {
                int next = (column + 1) % columns;
                triangle(points[row][column], points[row][next], points[row + 1][next]);
                triangle(points[row][column], points[row + 1][next], points[row + 1][column]);
            }
        }
    }

    /** Turns an outline about the y axis. The outline is pairs of radius and height, from the bottom up. */
    void lathe(int sides, float... outline) {
        tube(outline.length / 2, sides, (row, side) -> around(side, sides, outline[2 * row], outline[2 * row + 1]));
    }

    /** Adds a box with chamfered edges, standing on the origin. */
    void block(float width, float height, float depth) {
        float chamfer = 0.035f;
        float[] levels = {0, 0, chamfer, height - chamfer, height, height};
        tube(levels.length, 8, (row, corner) -> {
            if (row == 0 || row == levels.length - 1) {
                return new Vector3f(0, levels[row], 0);
            }
            float inset = row == 2 || row == 3 ? 0 : chamfer;
            boolean onFrontOrBack = (corner + 1) % 4 < 2;
            float x = width / 2 - inset - (onFrontOrBack ? chamfer : 0);
            float z = depth / 2 - inset - (onFrontOrBack ? 0 : chamfer);
            return new Vector3f(corner < 4 ? x : -x, levels[row], corner < 2 || corner >= 6 ? z : -z);
        });
    }

    /** Adds a smooth sphere about the origin. */
    void ball(float radius) {
        int rows = 20;
        int sides = 40;
        int[][] corners = {{0, 0}, {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}};
        for (int row = 0; row < rows; row++) {
            for (int side = 0; side < sides; side++) {
                for (int[] corner : corners) {
                    Vector3f normal = onSphere(row + corner[0], rows, side + corner[1], sides);
                    vertex(normal.mul(radius, new Vector3f()), normal);
                }
            }
        }
    }

    /** Adds an uneven faceted sphere about the origin, of radius near 1: a rock, or a clump of leaves. */
    void lump(int rows, Random random) {
        int sides = 2 * rows - 1;
        tube(
                rows + 1,
                sides,
                (row, side) -> row % rows == 0
                        ? onSphere(row, rows, 0, sides).mul(0.9f)
                        : onSphere(row, rows, side + row * 0.5f, sides).mul(random.nextFloat(0.84f, 1.1f)));
    }

    Mesh build() {
        return new Mesh(Arrays.copyOf(vertices, size));
    }

    /** Returns a point so many steps round the y axis, starting from +z and turning towards +x. */
    static Vector3f around(float step, int steps, float radius, float y) {
        return new Vector3f(0, y, radius).rotateY((float) (2 * Math.PI) * step / steps);
    }

    private static Vector3f onSphere(int row, int rows, float side, int sides) {
        double polar = Math.PI * row / rows;
        return around(side, sides, (float) Math.sin(polar), (float) -Math.cos(polar));
    }

    private void vertex(Vector3fc position, Vector3fc normal) {
        if (size + Mesh.VERTEX_FLOATS > vertices.length) {
            vertices = Arrays.copyOf(vertices, size * 2);
        }
        Vector3f p = placement.transformPosition(position, new Vector3f());
        Vector3f n = placement
                .normal(new Matrix3f())
                .transform(normal, new Vector3f())
                .normalize();
        float[] vertex = {p.x, p.y, p.z, n.x, n.y, n.z, paint.x, paint.y, paint.z, paint.w};
        System.arraycopy(vertex, 0, vertices, size, vertex.length);
        size += vertex.length;
    }
}
