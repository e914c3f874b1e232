package dev.spindrift.demo.stage;

import java.util.Random;
import org.joml.Vector3f;

/** Builds what stands in the meadow: the pond's shore, an arc of standing stones, rocks and trees. */
final class Meadow {
    private static final int SHORE_STONES = 58;

    private Meadow() {}

    static Mesh build() {
        MeshBuilder mesh = new MeshBuilder();
        Random random = new Random(5);
        for (int i = 0; i < SHORE_STONES; i++) {
            float size = i % 7 == 3 ? random.nextFloat(0.4f, 0.55f) : random.nextFloat(0.17f, 0.33f);
            Vector3f at = MeshBuilder.around(
                            i, SHORE_STONES, Landscape.POND_RADIUS + size * random.nextFloat(0.1f, 0.6f), 0)
                    .add(Landscape.POND_CENTER);
            Countryside.rock(mesh, random, at.x, at.z, size);
        }

        // Each is x, z and a size.
        float[][] stones = {
            {-2.2f, -10.5f, 2.3f},
            {0.8f, -11, 3.3f},
            {4, -10.2f, 3.9f},
            {6.9f, -8.2f, 3},
            {8.8f, -5.2f, 3.4f},
            {9.8f, -1.8f, 2},
            {-8.6f, -7.6f, 2.1f}
        };
        for (float[] stone : stones) {
            Countryside.standingStone(mesh, random, stone[0], stone[1], stone[2]);
            Countryside.rock(mesh, random, stone[0] + 0.8f, stone[1] + 0.5f, 0.4f);
        }
        float[][] rocks = {
            {-11, -4, 1.1f}, {-6, -13, 0.9f}, {7.5f, 2.5f, 0.7f}, {13, -9, 1.3f}, {-9, 9, 1}, {11, 10, 1.2f}
        };
        for (float[] rock : rocks) {
            Countryside.rock(mesh, random, rock[0], rock[1], rock[2]);
        }
        float[][] oaks = {{14.5f, -15, 8.5f}, {-5.5f, -25, 7}, {-23, -5, 8}, {21, 9, 8}, {-17, 17, 9}};
        for (float[] oak : oaks) {
            Countryside.oak(mesh, random, oak[0], oak[1], oak[2]);
        }
        Countryside.wood(mesh, random, 460, 32, 72);
        return mesh.build();
    }
}
