package dev.spindrift.demo.stage;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The hour and the sky of a {@link Landscape}. Colours are linear light: a white matte surface facing one shows it. */
public enum Weather {
    /** An orange sun, low and to the left of -z, under a deep blue sky. */
    DUSK(
            new Light(v(-0.47f, 0.135f, -0.87f), v(6.2f, 2.8f, 0.9f), v(0.10f, 0.145f, 0.26f)),
            new Sky(v(0.004f, 0.045f, 0.14f), v(0.17f, 0.14f, 0.23f), v(1.25f, 0.39f, 0.035f), 0.5f, 0, 0.0042f, 0.3f)),
    /** Stars, and a moon to the right of -z, which stands for the sun. */
    NIGHT(
            new Light(v(0.42f, 0.20f, -0.88f), v(0.26f, 0.40f, 0.72f), v(0.022f, 0.034f, 0.07f)),
            new Sky(
                    v(0.002f, 0.005f, 0.018f),
                    v(0.014f, 0.028f, 0.065f),
                    v(0.012f, 0.026f, 0.05f),
                    0.38f,
                    1,
                    0.006f,
                    0.3f)),
    /** Heavy cloud, mist and wet stone. */
    OVERCAST(
            new Light(v(-0.40f, 0.62f, -0.67f), v(0.30f, 0.31f, 0.32f), v(0.18f, 0.23f, 0.29f)),
            new Sky(v(0.06f, 0.085f, 0.12f), v(0.22f, 0.29f, 0.36f), v(0.22f, 0.21f, 0.17f), 0.72f, 0, 0.010f, 1));

    // Both records hold only read-only vectors that nothing else refers to.
    @SuppressWarnings("ImmutableEnumChecker")
    private final Light light;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Sky sky;

    private record Light(Vector3fc direction, Vector3fc sun, Vector3fc ambient) {
        Light {
            direction = direction.normalize(new Vector3f());
        }
    }

    /** Haze is extinction per world unit; clouds, stars and wetness run from 0 to 1. */
    private record Sky(
            Vector3fc zenith,
            Vector3fc horizon,
            Vector3fc glow,
            float clouds,
            float stars,
            float haze,
            float wetness) {}

    Weather(Light light, Sky sky) {
        this.light = light;
        this.sky = sky;
    }

    /** Returns the unit vector that points towards the sun. */
    public Vector3fc sunDirection() {
        return light.direction;
    }

    /** Returns the sun's light on a surface that faces it. */
    public Vector3fc sunColor() {
        return light.sun;
    }

    /** Returns the sky's light on a surface that faces up. */
    public Vector3fc ambientColor() {
        return light.ambient;
    }

    /** Sets the uniforms of {@code weather.glsl}. */
    void apply(Program program) {
        program.set("sunDirection", light.direction).set("sunColor", light.sun).set("ambientColor", light.ambient);
        program.set("zenithColor", sky.zenith).set("horizonColor", sky.horizon).set("glowColor", sky.glow);
        program.set("cloudCover", sky.clouds).set("starlight", sky.stars);
        program.set("hazeDensity", sky.haze).set("wetness", sky.wetness);
    }

    private static Vector3fc v(float x, float y, float z) {
        return new Vector3f(x, y, z);
    }
}
