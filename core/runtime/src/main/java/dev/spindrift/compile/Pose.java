package dev.spindrift.compile;

import static dev.spindrift.value.Values.constant;
import static dev.spindrift.value.Values.vec3;
import static dev.spindrift.value.Values.vec4;

import dev.spindrift.compile.Storage.Kind;
import dev.spindrift.value.Scalar;
import dev.spindrift.value.Vec3;
import dev.spindrift.value.Vec4;

/** A position, a rotation and a scale, as expressions. */
record Pose(Vec3 origin, Vec4 turn, Scalar scale) {
    static final Pose IDENTITY = new Pose(vec3(0, 0, 0), vec4(0, 0, 0, 1), constant(1));
    /** The instance's pose at the end of the step. */
    static final Pose NOW = inRow(Row.POSE);

    private static Pose inRow(int slot) {
        return new Pose(
                Storage.vector(Kind.ROW, slot),
                vec4(Storage.vector(Kind.ROW, slot + 3), Storage.read(Kind.ROW, slot + 6)),
                Storage.read(Kind.ROW, slot + 7, 0, Float.POSITIVE_INFINITY));
    }

    /** The instance's pose so many seconds before the end of the step. */
    static Pose earlier(Scalar seconds) {
        Pose last = inRow(Row.LAST_POSE);
        Scalar back = seconds.div(Storage.read(Kind.ROW, Row.STEP)).min(1);
        return new Pose(
                NOW.origin.mix(last.origin, back),
                NOW.turn.mix(last.turn, back).normalize(),
                NOW.scale.mix(last.scale, back));
    }

    Vec3 point(Vec3 local) {
        return local.rotate(turn).mul(scale).add(origin);
    }

    Vec3 inverse(Vec3 point) {
        return point.sub(origin).rotate(turn.mul(vec4(-1, -1, -1, 1))).div(scale);
    }
}
