package dev.spindrift.compile;

import static dev.spindrift.value.Values.constant;
import static dev.spindrift.value.Values.vec3;

import dev.spindrift.effect.Emitter;
import dev.spindrift.graph.Node;
import dev.spindrift.value.Particle;
import dev.spindrift.value.Scalar;
import dev.spindrift.value.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A life that is a formula of the birth state and the age. The particle is written once and never stepped. */
final class ClosedFormLife implements Life {
    /** Bounds take an endless life to be this many seconds, which keeps them finite. */
    private static final float LONGEST = 1e9f;

    private final State now;
    private final Scope scope;
    private final Vec3 spun;
    private final State born;
    private final Scalar epoch;
    private final Scalar clock;
    private final Scalar lifetime;
    private final List<Node> extremes = new ArrayList<>();

    ClosedFormLife(Emitter emitter, Motion motion, Scopes scopes, Columns columns) {
        Scope birth = scopes.birth();
        Vec3 start = columns.point(birth.lower(Particle.position()));
        epoch = columns.column(Scopes.EPOCH);
        clock = columns.column(Scopes.CLOCK.sub(Scopes.LATE));
        lifetime = columns.column(birth.lower(Particle.lifetime()));
        // The floor keeps a shader compiler from regrouping the sum, which would lose its precision.
        Scalar epochs = Scopes.EPOCH.sub(epoch).floor();
        Scalar age = epochs.mul(Row.EPOCH_SECONDS).add(Scopes.CLOCK.sub(clock)).max(0);
        Vec3 velocity = birth.lower(Particle.velocity());
        born = new State(start, velocity.map(columns::keep), constant(0), constant(0), vec3(0, 0, 0), Map.of());
        now = motion.lower(scopes.life(born)).advance(born, age).aged(age, constant(0));
        scope = scopes.life(now);
        spun = scope.lower(emitter.look().spin()).mul(age);

        Motion forces = motion.lower(birth);
        Scalar seconds = birth.lower(Particle.lifetime()).min(LONGEST);
        Scalar fastest = velocity.length().add(forces.acceleration().length().mul(seconds));
        Scalar margin = birth.lower(Reach.stretch(emitter)).mul(fastest);
        Vec3 low = birth.lower(Particle.position()).map(axis -> axis.sub(margin));
        Vec3 high = birth.lower(Particle.position()).map(axis -> axis.add(margin));
        for (Vec3 leg : forces.legs(velocity, seconds)) {
            low = low.add(leg.min(0));
            high = high.add(leg.max(0));
        }
        extremes.addAll(low.nodes());
        extremes.addAll(high.nodes());
    }

    @Override
    public State now() {
        return now;
    }

    @Override
    public Scope scope() {
        return scope;
    }

    @Override
    public Vec3 spun() {
        return spun;
    }

    /** The state at age 0. */
    State born() {
        return born;
    }

    /** The low and high corners of a box that the particle never leaves, worked out at birth. */
    List<Node> extremes() {
        return extremes;
    }

    CompiledEmitter.Storing compiled() {
        return new CompiledEmitter.WrittenOnce(Columns.of(epoch), Columns.of(clock), Columns.of(lifetime));
    }
}
