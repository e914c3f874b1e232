package dev.spindrift.effect;

import static dev.spindrift.value.Values.constant;
import static dev.spindrift.value.Values.vec3;

import dev.spindrift.value.Instance;
import dev.spindrift.value.Particle;
import dev.spindrift.value.Scalar;
import dev.spindrift.value.Vec3;

/** The usual ways for particles to move. Points are relative to the instance; directions are in the emitter's space. */
public final class Forces {
    private Forces() {}

    /** {@code dv/dt = g}. */
    public static Behavior gravity(float x, float y, float z) {
        return gravity(vec3(x, y, z));
    }

    /** {@code dv/dt = g}. */
    public static Behavior gravity(Vec3 acceleration) {
        return Behavior.accelerate(acceleration);
    }

    /** {@code dv/dt = -rate v}. */
    public static Behavior drag(float rate) {
        return drag(constant(rate));
    }

    /** {@code dv/dt = -rate v}. */
    public static Behavior drag(Scalar rate) {
        return new Behavior.Drag(rate);
    }

    /** An attractor of radius 0.5. */
    public static Behavior attractor(Vec3 center, float strength) {
        return attractor(center, constant(strength), constant(0.5f));
    }

    /**
     * {@code dv/dt = strength d / (|d|^2 + radius^2)^1.5}, where d runs from the particle to the centre: an inverse
     * square that eases off within the radius. A negative strength repels.
     */
    public static Behavior attractor(Vec3 center, Scalar strength, Scalar radius) {
        Vec3 toCenter = Instance.point(center).sub(Particle.position());
        Scalar squared = radius.mul(radius).max(1e-8f);
        for (int axis = 0; axis < 3; axis++) {
            squared = squared.add(toCenter.get(axis).mul(toCenter.get(axis)));
        }
        return Behavior.accelerate(toCenter.mul(strength.div(squared.mul(squared.sqrt()))));
    }
}
