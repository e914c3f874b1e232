package dev.spindrift.effect;

import static dev.spindrift.value.Values.constant;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spindrift.graph.Evaluator;
import dev.spindrift.value.Particle;
import java.util.Random;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Casts against a collider in float arithmetic, as the simulation does. */
final class Caster {
    record Hit(double fraction, Vector3d point, Vector3d normal) {}

    private final Collider.Contact contact;
    private final Evaluator evaluator;

    Caster(Collision collision, float radius) {
        contact = collision.collider().cast(Particle.position(), Particle.velocity(), constant(radius));
        evaluator = new Evaluator(contact.hit(), contact.fraction(), contact.point(), contact.normal()).inFloats();
    }

    /** Null for a miss. */
    Hit cast(Vector3dc from, Vector3dc to) {
        evaluator.set(Particle.position(), from).set(Particle.velocity(), to).run();
        Hit hit = new Hit(
                evaluator.get(contact.fraction()), evaluator.get(contact.point()), evaluator.get(contact.normal()));
        assertThat(hit.point().isFinite() && hit.normal().isFinite() && hit.fraction() >= 0 && hit.fraction() <= 1)
                .as("%s from %s to %s is finite", hit, from, to)
                .isTrue();
        return evaluator.get(contact.hit().asScalar()) == 1 ? hit : null;
    }

    /** Where a particle with no bounce or friction ends after so many steps of 1/60 s, with two casts a step. */
    Vector3d slide(Vector3d place, Vector3d velocity, Vector3dc gravity, int steps) {
        for (int i = 0; i < steps; i++) {
            velocity.fma(1 / 60.0, gravity);
            double left = 1 / 60.0;
            for (int casts = 0; casts < 2; casts++) {
                Vector3d to = new Vector3d(place).fma(left, velocity);
                Hit hit = cast(place, to);
                place.set(hit == null ? to : hit.point());
                if (hit == null) {
                    break;
                }
                velocity.fma(-Math.min(0, velocity.dot(hit.normal())), hit.normal());
                left *= 1 - hit.fraction();
            }
        }
        return place;
    }

    static Vector3d at(double x, double y, double z) {
        return new Vector3d(x, y, z);
    }

    static Vector3d anywhere(Random random, double reach) {
        return at(random.nextDouble(-reach, reach), random.nextDouble(-reach, reach), random.nextDouble(-reach, reach));
    }

    /** The first fraction of the way at which a test holds, by marching; 2 if there is none. */
    static double march(Vector3dc from, Vector3dc to, Predicate<Vector3d> inside) {
        Vector3d place = new Vector3d();
        for (int i = 0; i <= 4000; i++) {
            if (inside.test(from.lerp(to, i / 4000.0, place))) {
                return i / 4000.0;
            }
        }
        return 2;
    }
}
