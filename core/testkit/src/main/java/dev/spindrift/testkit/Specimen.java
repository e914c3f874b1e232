package dev.spindrift.testkit;

import dev.spindrift.check.Checks;
import dev.spindrift.play.LiveParticle;
import dev.spindrift.value.Scalar;
import dev.spindrift.value.VertexStream;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/**
 * A copy of one particle, as a {@link LiveParticle} showed it.
 *
 * @param id its id within its emitter
 * @param age in seconds
 * @param lifetime in seconds
 * @param position in the world
 * @param velocity in the world
 * @param size along its own axes
 * @param rotation in radians
 * @param color its colour
 * @param streams the values of its streams, by name
 */
public record Specimen(
        long id,
        float age,
        float lifetime,
        Vector3fc position,
        Vector3fc velocity,
        Vector3fc size,
        Vector3fc rotation,
        Vector4fc color,
        Map<String, Vector4fc> streams) {
    static Specimen of(LiveParticle particle, Set<VertexStream<?>> streams) {
        return new Specimen(
                particle.id(),
                particle.age(),
                particle.lifetime(),
                particle.position(new Vector3f()),
                particle.velocity(new Vector3f()),
                particle.size(new Vector3f()),
                particle.rotation(new Vector3f()),
                particle.color(new Vector4f()),
                streams.stream()
                        .collect(Collectors.toUnmodifiableMap(
                                VertexStream::name, stream -> particle.get(stream, new Vector4f()))));
    }

    /** The value of a stream that is one number. */
    public float get(VertexStream<Scalar> stream) {
        Vector4fc value = streams.get(stream.name());
        if (value == null) {
            throw Checks.unknown("the particle", "stream", stream.name(), streams.keySet());
        }
        return value.x();
    }

    boolean isFinite() {
        return Float.isFinite(age + lifetime)
                && Stream.of(position, velocity, size, rotation).allMatch(Vector3fc::isFinite)
                && color.isFinite()
                && streams.values().stream().allMatch(Vector4fc::isFinite);
    }
}
