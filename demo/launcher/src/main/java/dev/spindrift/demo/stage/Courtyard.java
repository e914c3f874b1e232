package dev.spindrift.demo.stage;

import java.util.Random;
import org.joml.Matrix4f;
import org.joml.SimplexNoise;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Builds the ruin: a ring of fluted pillars and arches, partly fallen, with blocks and polished spheres inside. */
final class Courtyard {
    static final float PAVED_RADIUS = 13.6f;

    /** A letter for each pillar, from +z round by +x: A has an arch to the next, P stands whole, b is broken. */
    private static final String PILLARS = "bbPAPbAAAAAPbAPbAPbb";

    private static final float RADIUS = 12;
    private static final float PILLAR_HEIGHT = 4.1f;
    private static final float BAY = (float) (2 * Math.PI / PILLARS.length());
    private static final Vector3fc SANDSTONE = new Vector3f(0.56f, 0.46f, 0.35f);
    private static final Vector3fc BRICK = new Vector3f(0.42f, 0.22f, 0.14f);
    private static final Vector3fc STEEL = new Vector3f(0.5f, 0.47f, 0.45f);
    private static final Vector3fc COPPER = new Vector3f(0.85f, 0.4f, 0.14f);

    private final MeshBuilder mesh = new MeshBuilder();
    private final Random random = new Random(11);

    private Courtyard() {}

    static Mesh build() {
        Courtyard yard = new Courtyard();
        for (int i = 0; i < PILLARS.length(); i++) {
            float angle = (i + 0.5f) * BAY;
            yard.pillar(angle, PILLARS.charAt(i) == 'b');
            if (PILLARS.charAt(i) == 'A') {
                yard.arch(angle + BAY / 2);
            }
            if (i % 5 != 4) {
                yard.wall(angle + BAY / 2);
            }
        }
        yard.ornaments();
        Countryside.wood(yard.mesh, yard.random, 420, 36, 72);
        return yard.mesh.build();
    }

    private void pillar(float angle, boolean broken) {
        onRing(angle, RADIUS, 0);
        stone().block(1.25f, 0.38f, 1.25f);
        stone().lathe(20, 0.54f, 0.38f, 0.58f, 0.46f, 0.54f, 0.54f, 0.46f, 0.57f, 0.49f, 0.63f, 0.40f, 0.7f);
        int drums = broken ? 1 + random.nextInt(3) : 4;
        for (int drum = 0; drum < drums; drum++) {
            onRing(angle, RADIUS, 0.68f + drum * 0.73f);
            drum(0.43f - 0.015f * drum, broken && drum == drums - 1 ? 0.3f : 0);
        }
        if (!broken) {
            onRing(angle, RADIUS, PILLAR_HEIGHT - 0.24f);
            stone().lathe(20, 0.36f, -0.3f, 0.43f, -0.26f, 0.39f, -0.2f, 0.52f, -0.05f, 0.52f, 0);
            stone().block(1.15f, 0.24f, 1.15f);
        }
    }

    /** Adds one fluted length of a pillar's shaft, whose top is broken off by up to this much. */
    private void drum(float radius, float breakage) {
        float[] heights = {0, 0, 0.02f, 0.71f, 0.73f, 0.73f};
        float[] radii = {0, 0.94f, 1, 0.97f, 0.9f, 0};
        float slant = random.nextFloat(6);
        stone().tube(heights.length, 32, (row, side) -> {
            Vector3f point =
                    MeshBuilder.around(side, 32, radius * radii[row] * (side % 2 == 0 ? 1 : 0.91f), heights[row]);
            point.y += row < 3 ? 0 : breakage * SimplexNoise.noise(point.x * 1.6f, point.z * 1.6f, slant);
            return point;
        });
    }

    private void arch(float angle) {
        float halfSpan = RADIUS * (float) Math.sin(BAY / 2);
        float thickness = 0.5f;
        int stones = 13;
        for (int i = 0; i < stones; i++) {
            boolean keystone = i == stones / 2;
            onRing(angle, RADIUS * (float) Math.cos(BAY / 2), PILLAR_HEIGHT)
                    .rotateZ((float) Math.PI * ((i + 0.5f) / stones - 0.5f))
                    .translate(0, halfSpan - thickness, 0);
            mesh.paint(i % 2 == 0 ? SANDSTONE : BRICK, random.nextFloat(0.8f, 1.1f), 0);
            mesh.block(
                    (float) Math.PI * (halfSpan - 0.1f) / stones,
                    keystone ? 0.72f : thickness,
                    i % 2 == 0 ? 0.86f : 0.78f);
        }
    }

    /** Adds what is left of the low wall behind a bay. */
    private void wall(float angle) {
        for (int course = 0; course < 4; course++) {
            for (int i = 0; i < 5; i++) {
                float along = angle + BAY * ((i + course % 2 * 0.5f) / 5 - 0.45f);
                if (course < 1.4f + 2.2f * SimplexNoise.noise(along * 2.3f, 4)) {
                    onRing(along, PAVED_RADIUS + random.nextFloat(-0.03f, 0.03f), course * 0.36f);
                    stone().block(0.84f, 0.36f, 0.6f);
                }
            }
        }
    }

    private void ornaments() {
        sphereOnPlinth(-5.9f, -3.4f, STEEL, 0.75f);
        sphereOnPlinth(6.3f, -4.6f, COPPER, 0.6f);
        sphereOnPlinth(-6.5f, 6, COPPER, 0.6f);
        mesh.at(5.9f, 0.45f, -1.3f);
        mesh.paint(STEEL, 1, 1).ball(0.45f);

        // Each is x, y, z and a turn.
        float[][] blocks = {
            {3.6f, 0, -8.2f, 0.3f},
            {5, 0, -8, -0.1f},
            {4.2f, 0.7f, -8.1f, 0.6f},
            {-8.6f, 0, -0.6f, 0.8f},
            {8, 0, 3, 0.4f}
        };
        for (float[] block : blocks) {
            mesh.at(block[0], block[1], block[2]).rotateY(block[3]);
            stone().block(1.2f, 0.7f, 0.8f);
        }
        for (int i = 0; i < 3; i++) {
            mesh.at(-4.4f + i * 0.86f, 0.42f, -8.4f - i * i * 0.12f)
                    .rotateY(0.1f + i * 0.25f)
                    .rotateZ((float) -Math.PI / 2);
            drum(0.43f, i == 2 ? 0.25f : 0);
        }
        for (int i = 0; i < 60; i++) {
            Vector3f at = MeshBuilder.around(random.nextFloat(), 1, random.nextFloat(9.5f, 13), 0);
            Countryside.rock(mesh, random, at.x, at.z, random.nextFloat(0.07f, 0.26f));
        }
    }

    private void sphereOnPlinth(float x, float z, Vector3fc color, float radius) {
        mesh.at(x, 0, z).rotateY(0.5f);
        stone().block(1.4f, 0.2f, 1.4f);
        stone().block(1.05f, 0.7f, 1.05f);
        mesh.at(x, 0.7f, z).rotateY(0.5f);
        stone().block(1.25f, 0.16f, 1.25f);
        mesh.at(x, 0.84f + radius, z);
        mesh.paint(color, 1, 1).ball(radius);
    }

    /** Places the shapes to come with x along the ring and z pointing out of it. */
    private Matrix4f onRing(float angle, float radius, float y) {
        return mesh.at(0, y, 0).rotateY(angle).translate(0, 0, radius);
    }

    private MeshBuilder stone() {
        return mesh.paint(SANDSTONE, random.nextFloat(0.72f, 1.1f), 0);
    }
}
