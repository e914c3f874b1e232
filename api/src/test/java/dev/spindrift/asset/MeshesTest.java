package dev.spindrift.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class MeshesTest {
    private static final List<Mesh> SOLIDS = List.of(
            Meshes.box(), Meshes.sphere(3), Meshes.sphere(13), Meshes.cylinder(3), Meshes.cylinder(12), Meshes.rock(1));

    @Test
    void solidsHaveTheVolumeAndAreaOfTheirShapes() {
        assertMeasures(Meshes.box(), 1, 6);
        assertMeasures(Meshes.sphere(96), Math.PI / 6, Math.PI);
        assertMeasures(Meshes.cylinder(96), Math.PI / 4, 1.5 * Math.PI);
    }

    @Test
    void solidsAreClosed() {
        SOLIDS.forEach(MeshesTest::assertClosed);
    }

    @Test
    void normalsAreUnitAndAgreeWithWindingAndUvsAreInRange() {
        List<Mesh> meshes = new ArrayList<>(SOLIDS);
        meshes.addAll(List.of(Meshes.grid(3, 2), Meshes.blade(1), Meshes.blade(4)));
        for (Mesh mesh : meshes) {
            int[] indices = mesh.indices();
            List<Triangle> triangles = triangles(mesh);
            for (int i = 0; i < indices.length; i++) {
                Vector3f normal = vector(mesh.normals(), indices[i]);
                assertThat(normal.length()).isCloseTo(1, within(1e-5f));
                assertThat(normal.dot(triangles.get(i / 3).areaVector().normalize()))
                        .isGreaterThan(0.3f);
            }
            for (float uv : mesh.uvs()) {
                assertThat(uv).isBetween(0f, 1f);
            }
        }
    }

    @Test
    void aGridIsAUnitSquareFacingUpWithVRisingTowardsMinusZ() {
        Mesh grid = Meshes.grid(4, 2);
        assertThat(triangles(grid)).hasSize(16).allMatch(each -> each.areaVector().y == 1f / 16);
        for (int i = 0; i < 15; i++) {
            Vector3f expected = new Vector3f(grid.uvs()[2 * i] - 0.5f, 0, 0.5f - grid.uvs()[2 * i + 1]);
            assertThat(vector(grid.positions(), i)).isEqualTo(expected);
        }
    }

    @Test
    void aBladeTapersFromAUnitRootToOneTipWithVAsItsHeight() {
        Mesh blade = Meshes.blade(3);
        assertThat(blade.positions()).hasSize(3 * 7).startsWith(-0.5f, 0, 0, 0.5f, 0, 0);
        assertThat(vector(blade.positions(), 6).distance(0, 1, 0)).isZero();
        for (int i = 0; i < 7; i++) {
            assertThat(blade.uvs()[2 * i + 1]).isEqualTo(blade.positions()[3 * i + 1]);
        }
        double facingZ = triangles(Meshes.blade(32)).stream()
                .mapToDouble(each -> each.areaVector().z)
                .sum();
        assertThat(facingZ).isCloseTo(2.0 / 3, within(0.001));
    }

    @Test
    void rocksAreClosedChunksOfSizeOneThatDependOnTheSeed() {
        for (int seed = 0; seed < 50; seed++) {
            Mesh rock = Meshes.rock(seed);
            assertClosed(rock);
            assertThat(rock.radius()).isCloseTo(0.5f, within(1e-6f));
            assertThat(volume(rock)).isBetween(0.08, Math.PI / 6);
            assertThat(rock.positions())
                    .isEqualTo(Meshes.rock(seed).positions())
                    .isNotEqualTo(Meshes.rock(seed + 1L).positions());
        }
    }

    @Test
    void badCountsAreNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Meshes.grid(1, 513))
                .withMessage("grid mesh: rows must be from 1 to 512, got 513");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Meshes.sphere(2))
                .withMessage("sphere mesh: segments must be from 3 to 512, got 2");
    }

    private record Triangle(Vector3f a, Vector3f b, Vector3f c) {
        Vector3f areaVector() {
            return new Vector3f(b).sub(a).cross(new Vector3f(c).sub(a)).mul(0.5f);
        }
    }

    private static void assertMeasures(Mesh mesh, double volume, double area) {
        assertThat(volume(mesh)).isCloseTo(volume, withinPercentage(0.5));
        assertThat(triangles(mesh).stream()
                        .mapToDouble(each -> each.areaVector().length())
                        .sum())
                .isCloseTo(area, withinPercentage(0.5));
    }

    /** Each edge is walked once in each direction. */
    private static void assertClosed(Mesh mesh) {
        List<List<Vector3f>> edges = new ArrayList<>();
        for (Triangle each : triangles(mesh)) {
            edges.addAll(List.of(List.of(each.a, each.b), List.of(each.b, each.c), List.of(each.c, each.a)));
        }
        assertThat(edges).doesNotHaveDuplicates().allMatch(edge -> edges.contains(List.of(edge.get(1), edge.get(0))));
    }

    /** By the divergence theorem; it is negative if the winding is inward. */
    private static double volume(Mesh mesh) {
        return triangles(mesh).stream()
                .mapToDouble(each -> each.areaVector().dot(each.a) / 3)
                .sum();
    }

    private static List<Triangle> triangles(Mesh mesh) {
        float[] positions = mesh.positions();
        List<Vector3f> corners =
                IntStream.of(mesh.indices()).mapToObj(i -> vector(positions, i)).toList();
        return IntStream.range(0, corners.size() / 3)
                .mapToObj(i -> new Triangle(corners.get(3 * i), corners.get(3 * i + 1), corners.get(3 * i + 2)))
                .toList();
    }

    /** Adding 0 turns -0 into 0, so that equal points are equal vectors. */
    private static Vector3f vector(float[] values, int index) {
        return new Vector3f(values[3 * index], values[3 * index + 1], values[3 * index + 2]).add(0, 0, 0);
    }
}
