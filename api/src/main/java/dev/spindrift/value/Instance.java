package dev.spindrift.value;

import dev.spindrift.check.Checks;
import dev.spindrift.graph.Attribute;
import dev.spindrift.graph.Cycles;
import dev.spindrift.graph.Node;
import dev.spindrift.graph.Stage;

/**
 * The playing instance that a particle belongs to. Points and directions are in the emitter's space, so to a local
 * emitter the instance is always at the origin, unturned and at rest.
 */
public final class Instance {
    private Instance() {}

    /** Where it is. */
    public static Vec3 position() {
        return Vec3.of(Attribute.ORIGIN.nodes());
    }

    /** How fast the game is moving it, in units a second. */
    public static Vec3 velocity() {
        return Vec3.of(Attribute.TRAVEL.nodes());
    }

    /** Its scale. */
    public static Scalar scale() {
        return Scalar.of(Node.input(Attribute.SCALE, 0));
    }

    /** A direction that turns with it. */
    public static Vec3 direction(Vec3 local) {
        return local.rotate(Vec4.of(Attribute.TURN.nodes()));
    }

    /** A point that moves, turns and scales with it. */
    public static Vec3 point(Vec3 local) {
        return direction(local).mul(scale()).add(position());
    }

    /** Seconds since it was played. This grows coarse after hours: drive what repeats by {@link #cycles}. */
    public static Scalar time() {
        return Scalar.of(Node.input(Attribute.TIME, 0));
    }

    /**
     * The fractional part of its time times a rate in cycles a second: as smooth after a week as in the first second.
     * The rate may depend on parameters, but not on the particle.
     */
    public static <V extends Arithmetic<V>> V cycles(Arithmetic<V> rate) {
        return phase(rate, false);
    }

    /** Like {@link #cycles}, but by the system's clock, so that all instances keep in step. */
    public static <V extends Arithmetic<V>> V sharedCycles(Arithmetic<V> rate) {
        return phase(rate, true);
    }

    private static <V extends Arithmetic<V>> V phase(Arithmetic<V> rate, boolean shared) {
        return rate.map(component -> {
            Checks.require(
                    component.node().dependsOnlyOn(Stage.INSTANCE),
                    "a rate of cycles may depend only on constants and parameters; for a particle's own, use its age");
            return Scalar.of(Node.input(new Cycles(component.node(), shared), 0));
        });
    }
}
