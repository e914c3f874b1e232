package dev.spindrift.effect;

import static dev.spindrift.value.Values.vec3;

import dev.spindrift.value.Vec3;
import java.util.function.UnaryOperator;

/**
 * Three unit axes at right angles. Where they are known beforehand, a change of frame is 15 operations or fewer.
 *
 * @param x the first axis
 * @param y the second
 * @param z the third
 */
record Frame(Vec3 x, Vec3 y, Vec3 z) {
    static Frame turnedBy(UnaryOperator<Vec3> turn) {
        return new Frame(turn.apply(vec3(1, 0, 0)), turn.apply(vec3(0, 1, 0)), turn.apply(vec3(0, 0, 1)));
    }

    Vec3 inward(Vec3 outer) {
        return vec3(outer.dot(x), outer.dot(y), outer.dot(z));
    }

    Vec3 outward(Vec3 inner) {
        return x.mul(inner.x()).add(y.mul(inner.y())).add(z.mul(inner.z()));
    }
}
