package dev.spindrift.playing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spindrift.play.EffectHandle;
import dev.spindrift.play.LiveParticle;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/** A copy of what the game can read of a particle, but for its id, which depends on the other instances. */
record Seen(
        int tag,
        float age,
        float lifetime,
        Vector3f position,
        Vector3f velocity,
        Vector3f size,
        Vector3f rotation,
        Vector4f color) {
    /** An emitter's particles in order of birth. */
    static List<Seen> all(EffectHandle handle, String emitter) {
        Map<Long, Seen> byId = new TreeMap<>();
        handle.particles(emitter).forEach(particle -> byId.put(particle.id(), of(particle)));
        return List.copyOf(byId.values());
    }

    static List<Seen> all(EffectHandle handle) {
        return all(handle, Game.DOTS);
    }

    static Seen only(EffectHandle handle) {
        List<Seen> all = all(handle);
        assertThat(all).hasSize(1);
        return all.get(0);
    }

    static Seen of(LiveParticle particle) {
        return new Seen(
                particle.tag(),
                particle.age(),
                particle.lifetime(),
                particle.position(new Vector3f()),
                particle.velocity(new Vector3f()),
                particle.size(new Vector3f()),
                particle.rotation(new Vector3f()),
                particle.color(new Vector4f()));
    }

    static void assertNear(Vector3fc actual, double x, double y, double z, double tolerance) {
        assertThat(new Vector3d(actual).distance(x, y, z))
                .as("from (%s, %s, %s) to (%s, %s, %s)", actual.x(), actual.y(), actual.z(), x, y, z)
                .isLessThanOrEqualTo(tolerance);
    }

    static void assertAlike(List<Seen> actual, List<Seen> expected, double tolerance) {
        assertThat(actual).isNotEmpty().hasSameSizeAs(expected);
        double worst = 0;
        for (int i = 0; i < actual.size(); i++) {
            worst = Math.max(worst, actual.get(i).differenceFrom(expected.get(i)));
        }
        assertThat(worst).as("the greatest difference").isLessThanOrEqualTo(tolerance);
    }

    private double differenceFrom(Seen other) {
        return DoubleStream.of(
                        Math.abs(age - other.age),
                        Math.abs(lifetime - other.lifetime),
                        position.distance(other.position),
                        velocity.distance(other.velocity),
                        size.distance(other.size),
                        rotation.distance(other.rotation),
                        color.distance(other.color))
                .max()
                .orElseThrow();
    }
}
