package dev.spindrift.effect;

import static dev.spindrift.value.Values.constant;
import static dev.spindrift.value.Values.random;
import static dev.spindrift.value.Values.vec3;

import dev.spindrift.value.Scalar;
import dev.spindrift.value.Vec3;

/** The usual shapes. Each is uniform, and its axis is y. */
public final class Shapes {
    private static final float TURN = (float) (2 * Math.PI);

    private Shapes() {}

    /** One point; particles set off in every direction. */
    public static Shape point() {
        return sphere(0);
    }

    /** A ball; particles set off away from its centre. */
    public static Shape sphere(float radius) {
        Vec3 direction = cap(constant(-1));
        return Shape.of(direction.mul(random().pow(constant(1 / 3f)).mul(radius)), direction);
    }

    /** One point; particles set off within an angle of +y. */
    public static Shape cone(float angle) {
        return Shape.of(vec3(0, 0, 0), cap(constant(angle).cos()));
    }

    /** A direction whose y is uniform from a least value to 1, which is uniform over that cap of the sphere. */
    private static Vec3 cap(Scalar leastY) {
        Scalar y = random(leastY, constant(1));
        Scalar across = y.mul(y).oneMinus().sqrt();
        Scalar around = random(0, TURN);
        return vec3(around.cos().mul(across), y, around.sin().mul(across));
    }
}
