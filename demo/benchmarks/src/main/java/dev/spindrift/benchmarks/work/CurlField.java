package dev.spindrift.benchmarks.work;

import dev.spindrift.graph.FloatMath;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** The flow of {@link dev.spindrift.value.Noise#curl} in plain Java, with its constants worked out once. */
final class CurlField {
    private static final int WAVES = 8;
    private static final double TURN = 2 * Math.PI;
    private static final double GOLDEN = 0.6180339887498949;
    private static final double LONGEST_WAVE = 4.3;
    private static final double SHORTENING = 0.81;
    private static final double WEAKENING = 0.9;
    private static final double GAIN =
            Math.sqrt(2 * (1 - WEAKENING * WEAKENING) / (1 - Math.pow(WEAKENING, 2 * WAVES)));

    private final Wave[] waves = new Wave[WAVES];

    /** {@code push sin(vector . p + phase)}. */
    private static final class Wave {
        final Vector3f vector = new Vector3f();
        final Vector3f push = new Vector3f();
        double firstTurns;
        double turnsPerSecond;
        float phase;
    }

    CurlField(float strength, float size, float renewal) {
        for (int i = 0; i < WAVES; i++) {
            int place = (3 * i + 2) % WAVES;
            double y = (place + 0.5) / WAVES;
            double across = Math.sqrt(1 - y * y);
            double around = TURN * GOLDEN * place + 0.5;
            Vector3d direction = new Vector3d(Math.cos(around) * across, y, Math.sin(around) * across);
            Vector3d level = new Vector3d(direction).cross(0, 1, 0).normalize();
            Vector3d push =
                    new Vector3d(direction).cross(level).mul(Math.sin(i)).fma(Math.cos(i), level);
            double shortness = Math.pow(SHORTENING, -i);
            Wave wave = new Wave();
            wave.vector.set(direction.mul(TURN * shortness / LONGEST_WAVE / size));
            wave.push.set(push.mul(strength * GAIN * Math.pow(WEAKENING, i)));
            wave.firstTurns = GOLDEN * (i + 1) * (i + 1);
            wave.turnsPerSecond = renewal * (i % 2 == 0 ? 0.3 : -0.3) * Math.pow(shortness, 2 / 3.0);
            waves[i] = wave;
        }
    }

    void setTime(double seconds) {
        for (Wave wave : waves) {
            wave.phase = (float) (TURN * ((wave.firstTurns + wave.turnsPerSecond * seconds) % 1));
        }
    }

    /** Stores the flow at a point. The sine is Spindrift's polynomial, since {@code Math.sin} would be far slower. */
    void at(float x, float y, float z, Vector3f dest) {
        float sumX = 0;
        float sumY = 0;
        float sumZ = 0;
        for (Wave wave : waves) {
            float angle = wave.vector.x * x + wave.vector.y * y + wave.vector.z * z + wave.phase;
            float sine = FloatMath.sineOfTurns(FloatMath.wrappedTurns(angle));
            sumX += wave.push.x * sine;
            sumY += wave.push.y * sine;
            sumZ += wave.push.z * sine;
        }
        dest.set(sumX, sumY, sumZ);
    }
}
