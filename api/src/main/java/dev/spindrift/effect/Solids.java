package dev.spindrift.effect;

import static dev.spindrift.value.Values.vec3;

import dev.spindrift.value.Condition;
import dev.spindrift.value.Scalar;
import dev.spindrift.value.Vec3;

/** Exact casts against the convex solids. */
final class Solids {
    /** A particle that is less deep than this is on the surface, and is left alone unless it is going deeper. */
    static final float SKIN = 1e-3f;
    /** Going deeper by less than this is rounding: a particle that slides along a slope must not hit it. */
    static final float SLACK = 4e-6f;
    /** Keeps a divisor above 0. */
    static final float TINY = 1e-15f;

    private Solids() {}

    /** Whether a move from one height above a surface to another is a hit. */
    static Condition sinks(Scalar before, Scalar after) {
        return after.lessThan(before.clamp(-SKIN, 0).sub(SLACK));
    }

    static Collider plane(Vec3 point, Vec3 normal) {
        return (from, to, radius) -> {
            Scalar offset = point.dot(normal).add(radius);
            return face(
                    from,
                    to,
                    normal,
                    from.dot(normal).sub(offset),
                    to.dot(normal).sub(offset));
        };
    }

    static Collider sphere(Vec3 center, Scalar size) {
        return (from, to, radius) -> {
            Scalar reach = size.add(radius);
            // The nudge gives the very centre a way out.
            Vec3 start = from.sub(center).add(vec3(0, TINY, 0));
            Vec3 move = to.sub(from);
            Scalar distance = start.length().max(TINY);
            Scalar before = distance.sub(reach);
            Scalar along = start.dot(move);
            Scalar squared = move.lengthSquared().max(TINY);
            // Going by the line's nearest point keeps the precision that b^2 - 4 a c loses on long paths.
            Scalar nearest = along.div(squared).negate();
            Scalar room = reach.mul(reach).sub(start.add(move.mul(nearest)).lengthSquared());
            Scalar entry = nearest.sub(room.div(squared).sqrt());
            Scalar fraction = entry.clamp(0, 1).mul(before.greaterThan(0).asScalar());
            Condition reaches = before.lessThan(0).or(room.greaterThan(0).and(entry.lessThan(1)));
            Vec3 touch = start.add(move.mul(fraction));
            Vec3 normal = touch.div(touch.length().max(TINY));
            Condition hit = reaches.and(sinks(before, before.add(along.div(distance))));
            return new Collider.Contact(hit, fraction, center.add(normal.mul(reach)), normal);
        };
    }

    /** Picks the face that the path enters by, or the nearest one from inside, and casts against its plane. */
    static Collider box(Vec3 center, Vec3 size, Frame frame) {
        return (from, to, radius) -> {
            Vec3 half = size.mul(0.5f).map(length -> length.add(radius));
            Vec3 start = frame.inward(from.sub(center));
            Vec3 move = frame.inward(to.sub(from));
            Vec3 gaps = start.abs().sub(half);
            Condition outside = greatest(gaps).greaterThan(0);

            Vec3 heading = move.map(Solids::side);
            Vec3 pace = vec3(1, 1, 1).div(move.abs().max(TINY));
            Vec3 ahead = start.mul(heading).negate();
            Vec3 entries = ahead.sub(half).mul(pace);
            Vec3 exits = ahead.add(half).mul(pace);
            Scalar exit = exits.x().min(exits.y()).min(exits.z());
            Condition misses = outside.and(exit.lessThan(greatest(entries).max(TINY)));

            Vec3 axis = axisOfGreatest(outside.select(entries, gaps));
            Vec3 normal = axis.mul(start.map(Solids::side));
            Scalar before = gaps.dot(axis);
            Collider.Contact contact = face(from, to, frame.outward(normal), before, before.add(move.dot(normal)));
            return new Collider.Contact(
                    contact.hit().and(misses.not()), contact.fraction(), contact.point(), contact.normal());
        };
    }

    /** -1 below 0, and else 1. */
    static Scalar side(Scalar value) {
        return value.lessThan(0).asScalar().mul(-2).add(1);
    }

    private static Collider.Contact face(Vec3 from, Vec3 to, Vec3 normal, Scalar before, Scalar after) {
        Scalar fraction = before.max(0).div(before.sub(after).max(TINY)).min(1);
        Vec3 touch = from.mix(to, fraction).sub(normal.mul(before.min(0)));
        return new Collider.Contact(sinks(before, after), fraction, touch, normal);
    }

    private static Scalar greatest(Vec3 values) {
        return values.x().max(values.y()).max(values.z());
    }

    private static Vec3 axisOfGreatest(Vec3 values) {
        Scalar z = values.z().greaterThan(values.x().max(values.y())).asScalar();
        Scalar x = values.x().greaterThan(values.y()).asScalar().mul(z.oneMinus());
        return vec3(x, x.add(z).oneMinus(), z);
    }
}
