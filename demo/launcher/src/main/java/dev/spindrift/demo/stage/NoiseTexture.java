package dev.spindrift.demo.stage;

import java.util.Random;
import org.lwjgl.opengl.GL33C;

/** Makes the seamless fractal noise from which the backdrops take their clouds, stone and turf. */
final class NoiseTexture {
    private static final int SIZE = 256;

    private NoiseTexture() {}

    /** Each channel is about 0.5 on average: red and green are broad and soft, blue and alpha fine and rough. */
    static Texture create() {
        Random random = new Random(7);
        byte[] rgba = new byte[SIZE * SIZE * 4];
        for (int channel = 0; channel < 4; channel++) {
            boolean broad = channel < 2;
            float[] sum = new float[SIZE * SIZE];
            float amplitude = 0.5f;
            for (int cells = broad ? 4 : 16; cells < SIZE; cells *= 2) {
                addOctave(sum, cells, amplitude, random);
                amplitude *= broad ? 0.55f : 0.8f;
            }
            for (int i = 0; i < sum.length; i++) {
                rgba[4 * i + channel] = (byte) Math.round(255 * org.joml.Math.clamp(0, 1, 0.5f + sum[i]));
            }
        }
        return new Texture(SIZE, SIZE, rgba, GL33C.GL_REPEAT);
    }

    /** Gradient noise: each lattice point spreads a random slope over the four cells that touch it. */
    private static void addOctave(float[] sum, int cells, float amplitude, Random random) {
        int reach = SIZE / cells;
        for (int point = 0; point < cells * cells; point++) {
            float slopeX = random.nextFloat(-amplitude, amplitude) / reach;
            float slopeY = random.nextFloat(-amplitude, amplitude) / reach;
            for (int dy = 1 - reach; dy < reach; dy++) {
                for (int dx = 1 - reach; dx < reach; dx++) {
                    int x = Math.floorMod(point % cells * reach + dx, SIZE);
                    int y = Math.floorMod(point / cells * reach + dy, SIZE);
                    sum[y * SIZE + x] += (slopeX * dx + slopeY * dy) * fade(dx, reach) * fade(dy, reach);
                }
            }
        }
    }

    private static float fade(int offset, int reach) {
        float t = 1 - Math.abs(offset) / (float) reach;
        return t * t * (3 - 2 * t);
    }
}
