package dev.spindrift.effect;

import static dev.spindrift.value.Values.vec3;

import dev.spindrift.value.Scalar;
import dev.spindrift.value.Vec3;

/** Solids for particles to hit, in the emitter's space. Place one with parameters, and the game can move it. */
public final class Colliders {
    private Colliders() {}

    /** Level ground at a height. */
    public static Collision ground(float height) {
        return plane(vec3(0, height, 0), vec3(0, 1, 0));
    }

    /** Everything behind a plane. */
    public static Collision plane(Vec3 point, Vec3 normal) {
        Vec3 out = normal.normalize();
        return Collision.with((from, to, radius) -> {
            Scalar before = from.sub(point).dot(out).sub(radius);
            Scalar after = to.sub(point).dot(out).sub(radius);
            Scalar fraction = before.max(0).div(before.sub(after)).clamp(0, 1);
            Vec3 touch = from.mix(to, fraction).sub(out.mul(before.min(0)));
            return new Collider.Contact(after.lessThan(0), fraction, touch, out);
        });
    }
}
