package dev.spindrift.asset;

import dev.spindrift.asset.MeshBuilder.Vertex;
import dev.spindrift.check.Checks;
import org.joml.Vector3f;

/** Generated meshes of size 1, with normals and texture coordinates, wound anticlockwise as seen from outside. */
public final class Meshes {
    private static final int MAX_SEGMENTS = 512;

    private Meshes() {}

    /** A centred square in the xz plane, facing +y, of 1 to 512 cells each way. u rises with x, and v towards -z. */
    public static Mesh grid(int columns, int rows) {
        checkCount("grid", "columns", columns, 1);
        checkCount("grid", "rows", rows, 1);
        return new MeshBuilder()
                .sheet(
                        columns,
                        rows,
                        (u, v) -> new Vertex(new Vector3f(u - 0.5f, 0, 0.5f - v), new Vector3f(0, 1, 0), u, v))
                .build();
    }

    /**
     * A blade of grass of 1 to 512 segments, facing +z, from its root at the origin to its tip at y = 1. Its width is
     * {@code 1 - y * y}, and its texture coordinates are {@code (x + 0.5, y)}.
     */
    public static Mesh blade(int segments) {
        checkCount("blade", "segments", segments, 1);
        MeshBuilder mesh = new MeshBuilder();
        for (int i = 0; i <= 2 * segments; i++) {
            int level = i / 2;
            mesh.add(onBlade(i % 2, (float) level / segments));
            if (i >= 2) {
                // A strip: every other triangle is turned over.
                mesh.triangle(i - 2 + i % 2, i - 1 - i % 2, i);
            }
        }
        return mesh.build();
    }

    /** A centred cube. Each face shows the whole texture. */
    public static Mesh box() {
        MeshBuilder mesh = new MeshBuilder();
        for (int face = 0; face < 6; face++) {
            Vector3f normal = new Vector3f().setComponent(face / 2, face % 2 == 0 ? 1 : -1);
            Vector3f up = normal.y == 0 ? new Vector3f(0, 1, 0) : new Vector3f(0, 0, -normal.y);
            Vector3f right = new Vector3f(up).cross(normal);
            mesh.sheet(1, 1, (u, v) -> {
                Vector3f position =
                        new Vector3f(normal).mul(0.5f).fma(u - 0.5f, right).fma(v - 0.5f, up);
                return new Vertex(position, normal, u, v);
            });
        }
        return mesh.build();
    }

    /** A centred ball of 3 to 512 segments around. u goes round from the back, -z, and v from pole to pole, upward. */
    public static Mesh sphere(int segments) {
        checkCount("sphere", "segments", segments, 3);
        return new MeshBuilder()
                .sheet(segments, (segments + 1) / 2, (u, v) -> {
                    // Measuring from the nearer pole makes both of them exact points.
                    Vector3f normal = around(u).mul((float) Math.sin(Math.PI * Math.min(v, 1 - v)));
                    normal.y = (float) -Math.cos(Math.PI * v);
                    return new Vertex(new Vector3f(normal).mul(0.5f), normal, u, v);
                })
                .build();
    }

    /** A centred, capped cylinder along y, of 3 to 512 segments around. u goes round from the back, -z, and v up. */
    public static Mesh cylinder(int segments) {
        checkCount("cylinder", "segments", segments, 3);
        return new MeshBuilder()
                .sheet(segments, 1, (u, v) -> new Vertex(around(u).mul(0.5f).add(0, v - 0.5f, 0), around(u), u, v))
                .sheet(segments, 1, (u, v) -> onCap(u, 1 - v, 1))
                .sheet(segments, 1, (u, v) -> onCap(u, v, -1))
                .build();
    }

    /** A flat-shaded, irregular chunk for debris, which just fits in a centred ball of diameter 1. */
    public static Mesh rock(long seed) {
        return Rock.mesh(seed);
    }

    private static Vertex onBlade(float side, float y) {
        float x = (side - 0.5f) * (1 - y * y);
        return new Vertex(new Vector3f(x, y, 0), new Vector3f(0, 0, 1), x + 0.5f, y);
    }

    private static Vertex onCap(float turn, float out, float side) {
        Vector3f position = around(turn).mul(out / 2).add(0, side / 2, 0);
        return new Vertex(position, new Vector3f(0, side, 0), 0.5f + position.x, 0.5f - side * position.z);
    }

    /** A whole turn gives exactly what none does, so that seams are closed. */
    private static Vector3f around(float turn) {
        double angle = 2 * Math.PI * (turn % 1);
        return new Vector3f((float) -Math.sin(angle), 0, (float) -Math.cos(angle));
    }

    private static void checkCount(String mesh, String what, int value, int least) {
        Checks.require(
                value >= least && value <= MAX_SEGMENTS,
                "%s mesh: %s must be from %d to %d, got %d",
                mesh,
                what,
                least,
                MAX_SEGMENTS,
                value);
    }
}
