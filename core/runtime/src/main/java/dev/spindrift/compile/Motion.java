package dev.spindrift.compile;

import static dev.spindrift.value.Values.constant;
import static dev.spindrift.value.Values.vec3;

import dev.spindrift.effect.Behavior;
import dev.spindrift.graph.Stage;
import dev.spindrift.value.Condition;
import dev.spindrift.value.Scalar;
import dev.spindrift.value.Vec3;
import java.util.List;
import java.util.stream.Stream;

/**
 * The sum of an emitter's forces, and the exact solution of {@code dv/dt = acceleration - drag v} for as long as they
 * stay as they are.
 */
record Motion(Vec3 acceleration, Scalar drag, Vec3 carry) {
    /** Below this product of drag and time the closed forms cancel badly, and their series are used. */
    private static final float SERIES_LIMIT = 0.5f;

    static Motion of(List<Behavior> behaviors, Scopes scopes) {
        Vec3 acceleration = vec3(0, 0, 0);
        Scalar drag = constant(0);
        Vec3 carry = vec3(0, 0, 0);
        for (Behavior behavior : behaviors) {
            if (behavior instanceof Behavior.Accelerate force) {
                acceleration = acceleration.add(force.acceleration());
            } else if (behavior instanceof Behavior.Drag force) {
                drag = drag.add(force.rate().max(0));
            } else if (behavior instanceof Behavior.Carry force) {
                carry = carry.add(force.velocity());
            }
        }
        return new Motion(scopes.inPlane(acceleration), drag, scopes.inPlane(carry));
    }

    /** Whether the forces never change in a particle's life. */
    boolean isSteady() {
        return Stream.of(acceleration, drag, carry)
                .flatMap(value -> value.nodes().stream())
                .allMatch(node -> node.dependsOnlyOn(Stage.BIRTH));
    }

    Motion lower(Scope scope) {
        return new Motion(scope.lower(acceleration), scope.lower(drag), scope.lower(carry));
    }

    /** The state after so many seconds. Its age is left as it was. */
    State advance(State from, Scalar seconds) {
        Vec3 carried = carry.mul(seconds);
        if (drag.node().is(0)) {
            // Two half drifts about a kick: exact here, and the first is shared with the forces' own midpoint.
            Vec3 velocity = from.velocity().add(acceleration.mul(seconds));
            return from.moved(
                    halfway(from, seconds).add(velocity.mul(seconds.mul(0.5f))).add(carried), velocity);
        }
        Decay decay = decay(seconds);
        return from.moved(
                from.position()
                        .add(from.velocity().mul(decay.once))
                        .add(acceleration.mul(decay.twice))
                        .add(carried),
                from.velocity().mul(decay.left).add(acceleration.mul(decay.once)));
    }

    /** Where the particle would be after half the time, with no force on it. Forces are worked out there. */
    static Vec3 halfway(State from, Scalar seconds) {
        return from.position().add(from.velocity().mul(seconds.mul(0.5f)));
    }

    /** The parts of the way that a particle goes in so many seconds. Each only grows with time. */
    List<Vec3> legs(Vec3 velocity, Scalar seconds) {
        Decay decay = decay(seconds);
        return List.of(velocity.mul(decay.once), acceleration.mul(decay.twice), carry.mul(seconds));
    }

    /** {@code exp(-drag t)}, and its first and second integrals from 0. */
    private record Decay(Scalar left, Scalar once, Scalar twice) {}

    private Decay decay(Scalar t) {
        Scalar x = drag.mul(t);
        Scalar small = x.min(SERIES_LIMIT);
        Scalar second = constant(0);
        for (float factorial : new float[] {40_320, 5040, 720, 120, 24, 6, 2}) {
            second = second.mul(small.negate()).add(1 / factorial);
        }
        Scalar first = small.mul(second).oneMinus();
        Scalar large = x.max(SERIES_LIMIT);
        Scalar left = large.negate().exp();
        Scalar firstIfLarge = left.oneMinus().div(large);
        Condition series = x.lessThan(SERIES_LIMIT);
        return new Decay(
                series.select(small.mul(first).oneMinus(), left),
                series.select(first, firstIfLarge).mul(t),
                series.select(second, firstIfLarge.oneMinus().div(large)).mul(t).mul(t));
    }
}
