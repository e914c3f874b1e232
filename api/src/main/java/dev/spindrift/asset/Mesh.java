package dev.spindrift.asset;

import dev.spindrift.check.Checks;
import java.util.Arrays;
import org.joml.Vector3f;

/** Immutable triangles, drawn once for each particle at its position, size and rotation. */
public final class Mesh {
    /** A square of side 1 in the xy plane, centred, facing +z. It is what particles are by default. */
    public static final Mesh QUAD = of(
            new float[] {-.5f, -.5f, 0, .5f, -.5f, 0, -.5f, .5f, 0, .5f, .5f, 0},
            new float[] {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1},
            new float[] {0, 0, 1, 0, 0, 1, 1, 1},
            new int[] {0, 1, 2, 2, 1, 3});

    private final float[] positions;
    private final float[] normals;
    private final float[] uvs;
    private final int[] indices;
    private final float radius;

    private Mesh(float[] positions, float[] normals, float[] uvs, int[] indices) {
        this.positions = positions;
        this.normals = normals;
        this.uvs = uvs;
        this.indices = indices;
        float farthest = 0;
        for (int i = 0; i < positions.length; i += 3) {
            farthest = Math.max(farthest, Vector3f.length(positions[i], positions[i + 1], positions[i + 2]));
        }
        radius = Checks.finite("each position of a mesh", farthest);
    }

    /**
     * Copies a mesh: 3 numbers a vertex of position and of normal, 2 of uv, and 3 indices a triangle, anticlockwise.
     */
    public static Mesh of(float[] positions, float[] normals, float[] uvs, int[] indices) {
        int vertices = positions.length / 3;
        Checks.require(
                positions.length % 3 == 0 && normals.length == positions.length && uvs.length == 2 * vertices,
                "a mesh needs 3 position, 3 normal and 2 uv numbers a vertex, got %d, %d and %d",
                positions.length,
                normals.length,
                uvs.length);
        Checks.require(
                indices.length > 0 && indices.length % 3 == 0,
                "a mesh needs 3 indices a triangle, and at least one triangle, got %d indices",
                indices.length);
        Arrays.stream(indices).filter(i -> i < 0 || i >= vertices).findFirst().ifPresent(index -> {
            throw new IllegalArgumentException(
                    "a mesh's indices must be from 0 to " + (vertices - 1) + ", its last vertex, got " + index);
        });
        return new Mesh(positions.clone(), normals.clone(), uvs.clone(), indices.clone());
    }

    /** A copy of the positions. */
    public float[] positions() {
        return positions.clone();
    }

    /** A copy of the normals. */
    public float[] normals() {
        return normals.clone();
    }

    /** A copy of the texture coordinates. */
    public float[] uvs() {
        return uvs.clone();
    }

    /** A copy of the indices. */
    public int[] indices() {
        return indices.clone();
    }

    /** How far the farthest vertex is from the origin. */
    public float radius() {
        return radius;
    }
}
