package dev.spindrift.effect;

import dev.spindrift.check.Checks;
import dev.spindrift.graph.Attribute;
import dev.spindrift.graph.Node;
import dev.spindrift.graph.Source;
import dev.spindrift.value.Condition;
import dev.spindrift.value.Particle;
import dev.spindrift.value.Scalar;
import dev.spindrift.value.Value;
import dev.spindrift.value.Vec3;
import dev.spindrift.value.VertexStream;
import java.util.List;

/**
 * Something that happens to a particle in each step. {@link Forces} and {@link Colliders} have the usual ones; make
 * your own from the factories here, and they run just as fast.
 *
 * <p>A step sums all accelerations, drags and carries, moves the particle, resolves its collisions, and then runs the
 * assignments and kills in the order that they were added.
 */
public sealed interface Behavior
        permits Behavior.Accelerate,
                Behavior.Drag,
                Behavior.Carry,
                Behavior.Assign,
                Behavior.Kill,
                Behavior.Group,
                Collision {
    /** Every expression in the behaviour. */
    List<Value<?>> values();

    /** Adds to {@code dv/dt}. */
    static Behavior accelerate(Vec3 acceleration) {
        return new Accelerate(acceleration);
    }

    /** Moves the particle at this velocity, on top of its own and without changing that. */
    static Behavior carry(Vec3 velocity) {
        return new Carry(velocity);
    }

    /** Replaces the position after each step. */
    static Behavior setPosition(Vec3 position) {
        return new Assign(Particle.position(), position);
    }

    /** Replaces the velocity after each step. */
    static Behavior setVelocity(Vec3 velocity) {
        return new Assign(Particle.velocity(), velocity);
    }

    /** Replaces a stream after each step. What the emitter feeds it is then only its value at birth. */
    static <V extends Value<V>> Behavior setStream(VertexStream<V> stream, V value) {
        return new Assign(Particle.stream(stream), value);
    }

    /** Ends the particle's life when a condition holds. */
    static Behavior killIf(Condition condition) {
        return new Kill(condition);
    }

    /** Several behaviours as one. */
    static Behavior all(Behavior... behaviors) {
        return new Group(List.of(behaviors));
    }

    /**
     * See {@link #accelerate}.
     *
     * @param acceleration in units a second squared
     */
    record Accelerate(Vec3 acceleration) implements Behavior {
        @Override
        public List<Value<?>> values() {
            return List.of(acceleration);
        }
    }

    /**
     * See {@link Forces#drag}.
     *
     * @param rate in each second the velocity falls by a factor of e to this power
     */
    record Drag(Scalar rate) implements Behavior {
        @Override
        public List<Value<?>> values() {
            return List.of(rate);
        }
    }

    /**
     * See {@link #carry}.
     *
     * @param velocity in units a second
     */
    record Carry(Vec3 velocity) implements Behavior {
        @Override
        public List<Value<?>> values() {
            return List.of(velocity);
        }
    }

    /**
     * See {@link #setPosition}, {@link #setVelocity} and {@link #setStream}.
     *
     * @param target the particle's position, velocity or a stream
     * @param value what it becomes
     */
    record Assign(Value<?> target, Value<?> value) implements Behavior {
        /** Checks that the target can be written. */
        public Assign {
            Checks.require(
                    target.width() == value.width() && target.nodes().stream().allMatch(Assign::isState),
                    "only a particle's position, velocity or stream can be assigned, and only a value of its own type");
        }

        private static boolean isState(Node node) {
            Source source = node.source();
            return source == Attribute.POSITION || source == Attribute.VELOCITY || source instanceof VertexStream;
        }

        @Override
        public List<Value<?>> values() {
            return List.of(target, value);
        }
    }

    /**
     * See {@link #killIf}.
     *
     * @param condition when the particle dies
     */
    record Kill(Condition condition) implements Behavior {
        @Override
        public List<Value<?>> values() {
            return List.of(condition);
        }
    }

    /**
     * See {@link #all}.
     *
     * @param members the behaviours
     */
    record Group(List<Behavior> members) implements Behavior {
        /** Copies the members. */
        public Group {
            members = List.copyOf(members);
        }

        @Override
        public List<Value<?>> values() {
            return members.stream().flatMap(member -> member.values().stream()).toList();
        }
    }
}
