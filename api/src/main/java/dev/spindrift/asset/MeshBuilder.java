package dev.spindrift.asset;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** Gathers vertices and triangles into a mesh. */
final class MeshBuilder {
    private final List<Vertex> vertices = new ArrayList<>();
    private final IntStream.Builder indices = IntStream.builder();

    record Vertex(Vector3f position, Vector3f normal, float u, float v) {}

    /** A surface over 0..1 each way. Seen from its front, u runs right and v up. */
    @FunctionalInterface
    interface Surface {
        Vertex at(float u, float v);
    }

    /** Returns the new vertex's index. */
    int add(Vertex vertex) {
        vertices.add(vertex);
        return vertices.size() - 1;
    }

    /** Leaves out a triangle that has two corners in one place, as at a pole. */
    void triangle(int a, int b, int c) {
        if (apart(a, b) && apart(b, c) && apart(c, a)) {
            indices.add(a).add(b).add(c);
        }
    }

    MeshBuilder sheet(int columns, int rows, Surface surface) {
        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column <= columns; column++) {
                int corner = add(surface.at((float) column / columns, (float) row / rows));
                if (row > 0 && column > 0) {
                    int below = corner - columns - 1;
                    triangle(below - 1, below, corner - 1);
                    triangle(corner - 1, below, corner);
                }
            }
        }
        return this;
    }

    Mesh build() {
        float[] positions = new float[3 * vertices.size()];
        float[] normals = new float[3 * vertices.size()];
        float[] uvs = new float[2 * vertices.size()];
        for (int i = 0; i < vertices.size(); i++) {
            Vertex vertex = vertices.get(i);
            for (int axis = 0; axis < 3; axis++) {
                positions[3 * i + axis] = vertex.position.get(axis);
                normals[3 * i + axis] = vertex.normal.get(axis);
            }
            uvs[2 * i] = vertex.u;
            uvs[2 * i + 1] = vertex.v;
        }
        return Mesh.of(positions, normals, uvs, indices.build().toArray());
    }

    private boolean apart(int a, int b) {
        return vertices.get(a).position.distanceSquared(vertices.get(b).position) > 0;
    }
}
