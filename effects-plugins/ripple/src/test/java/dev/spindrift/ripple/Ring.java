package dev.spindrift.ripple;

import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The formula that {@link Rings} states, in double precision. */
record Ring(double intensity, double distortion, double scale, double refraction) {
    static final Ring DEFAULT = new Ring(1, 0.5, 1, 0.67);

    /** For a surface that a camera looking down -z sees, where {@code away} points from the ring's centre. */
    Vector2d offset(double r, double life, Vector3dc away, Vector3dc normal) {
        double x = Math.max(life - r, 0) / (0.15 * scale);
        double a = -2 * Math.PI * x;
        double envelope = intensity * x * x * Math.exp(2 - 2 * x) * Math.pow(1 - life, 2);
        double wave = 0.5 + 0.5 * Math.sin(a);
        Vector3d shift = normal.cross(away, new Vector3d())
                .cross(normal)
                .normalize(distortion * envelope * wave * Math.cos(a))
                .fma(-0.25 * refraction * envelope * wave * wave, normal);
        return new Vector2d(shift.x, shift.y).mul(0.04);
    }
}
