package dev.spindrift.effect;

import static dev.spindrift.value.Values.lookup;
import static dev.spindrift.value.Values.random;
import static dev.spindrift.value.Values.vec3;

import dev.spindrift.asset.Mesh;
import dev.spindrift.check.Checks;
import dev.spindrift.graph.Table;
import dev.spindrift.value.Scalar;
import dev.spindrift.value.Vec3;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;

/** Shapes made from a mesh. A birth takes the same time however large the mesh is. */
final class MeshShapes {
    private MeshShapes() {}

    static Shape vertices(Mesh mesh) {
        float[] positions = mesh.positions();
        float[] normals = mesh.normals();
        Map<Vector3f, Vector3f> merged = new LinkedHashMap<>();
        for (int i = 0; i < positions.length / 3; i++) {
            // Adding 0 makes the two zeros alike.
            merged.computeIfAbsent(vector(positions, i).add(0, 0, 0), place -> new Vector3f())
                    .add(vector(normals, i));
        }
        List<Vector3f> directions = merged.values().stream()
                .map(sum -> sum.lengthSquared() > 1e-12f ? sum.normalize() : sum.set(0, 1, 0))
                .toList();
        Scalar index = random(0, merged.size()).floor();
        return Shape.of(entry(List.copyOf(merged.keySet()), index), entry(directions, index));
    }

    static Shape surface(Mesh mesh) {
        float[] positions = mesh.positions();
        int[] indices = mesh.indices();
        List<Vector3f> corners = new ArrayList<>();
        List<Vector3f> firstEdges = new ArrayList<>();
        List<Vector3f> secondEdges = new ArrayList<>();
        double[] areas = new double[indices.length / 3];
        for (int i = 0; i < areas.length; i++) {
            Vector3f corner = vector(positions, indices[3 * i]);
            corners.add(corner);
            firstEdges.add(vector(positions, indices[3 * i + 1]).sub(corner));
            secondEdges.add(vector(positions, indices[3 * i + 2]).sub(corner));
            areas[i] = new Vector3f(firstEdges.get(i)).cross(secondEdges.get(i)).length();
        }
        Scalar triangle = weightedIndex(areas);
        Vec3 first = entry(firstEdges, triangle);
        Vec3 second = entry(secondEdges, triangle);
        Vec3 offset = random(first, second).mul(random().sqrt());
        return Shape.of(
                entry(corners, triangle).add(offset), first.cross(second).normalize());
    }

    /** The alias method: each of n equal slots keeps a part for its own index, and gives the rest to one other. */
    private static Scalar weightedIndex(double[] areas) {
        double mean = Arrays.stream(areas).average().orElseThrow();
        Checks.require(mean > 0, "a mesh's surface must have an area above 0, got 0; use Shapes.vertices for points");
        double[] share = Arrays.stream(areas).map(area -> area / mean).toArray();
        float[] kept = new float[share.length];
        float[] alias = new float[share.length];
        Deque<Integer> small = new ArrayDeque<>();
        Deque<Integer> large = new ArrayDeque<>();
        for (int i = 0; i < share.length; i++) {
            alias[i] = i;
            (share[i] < 1 ? small : large).push(i);
        }
        while (!small.isEmpty() && !large.isEmpty()) {
            int slot = small.pop();
            int guest = large.pop();
            kept[slot] = (float) share[slot];
            alias[slot] = guest;
            share[guest] -= 1 - share[slot];
            (share[guest] < 1 ? small : large).push(guest);
        }
        Scalar slot = random(0, share.length).floor();
        return random().lessThan(lookup(new Table(kept), slot)).select(slot, lookup(new Table(alias), slot));
    }

    private static Vec3 entry(List<Vector3f> vectors, Scalar index) {
        return vec3(entry(vectors, 0, index), entry(vectors, 1, index), entry(vectors, 2, index));
    }

    private static Scalar entry(List<Vector3f> vectors, int axis, Scalar index) {
        float[] components = new float[vectors.size()];
        for (int i = 0; i < components.length; i++) {
            components[i] = vectors.get(i).get(axis);
        }
        return lookup(new Table(components), index);
    }

    private static Vector3f vector(float[] numbers, int index) {
        return new Vector3f(numbers[3 * index], numbers[3 * index + 1], numbers[3 * index + 2]);
    }
}
