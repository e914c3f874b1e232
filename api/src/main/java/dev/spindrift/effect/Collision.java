package dev.spindrift.effect;

import static dev.spindrift.value.Values.constant;

import dev.spindrift.value.Condition;
import dev.spindrift.value.Particle;
import dev.spindrift.value.Scalar;
import dev.spindrift.value.Value;
import java.util.List;

/**
 * The behaviour of bouncing off a solid. A particle that is too slow to bounce comes to rest, and stops spinning.
 *
 * @param collider the solid
 * @param bounce the part of the speed into the surface that comes back
 * @param friction the speed along the surface that is lost, for each unit of speed that the surface pushes back
 * @param radius the particle's radius
 * @param lethal whether the particle dies where it hits
 */
public record Collision(Collider collider, Scalar bounce, Scalar friction, Scalar radius, Condition lethal)
        implements Behavior {
    /** Bounces a point off a solid, with bounce 0.5 and friction 0.2. */
    public static Collision with(Collider collider) {
        return new Collision(collider, constant(0.5f), constant(0.2f), constant(0), Condition.of(false));
    }

    /** The same with another bounce: 0 is dead and 1 loses nothing. */
    public Collision bounce(float value) {
        return bounce(constant(value));
    }

    /** The same with another bounce. */
    public Collision bounce(Scalar value) {
        return new Collision(collider, value, friction, radius, lethal);
    }

    /** The same with another friction: 0 is ice and 1 is rubber. */
    public Collision friction(float value) {
        return friction(constant(value));
    }

    /** The same with another friction. */
    public Collision friction(Scalar value) {
        return new Collision(collider, bounce, value, radius, lethal);
    }

    /** The same for a particle that is a ball. */
    public Collision radius(float value) {
        return radius(constant(value));
    }

    /** The same for a particle that is a ball. */
    public Collision radius(Scalar value) {
        return new Collision(collider, bounce, friction, value, lethal);
    }

    /** The same, but the particle dies where it hits. */
    public Collision kill() {
        return killIf(Condition.of(true));
    }

    /** The same, but the particle dies where it hits if a condition holds as it arrives. */
    public Collision killIf(Condition condition) {
        return new Collision(collider, bounce, friction, radius, condition);
    }

    @Override
    public List<Value<?>> values() {
        Collider.Contact contact =
                collider.cast(Particle.position(), Particle.position().add(Particle.velocity()), radius);
        return List.of(contact.hit(), contact.fraction(), contact.point(), contact.normal(), bounce, friction, lethal);
    }
}
