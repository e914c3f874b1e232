package dev.spindrift.play;

import dev.spindrift.check.Checks;
import dev.spindrift.value.Scalar;
import dev.spindrift.value.VertexStream;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** What the game gives a particle that it emits; the emitter decides the rest. One can be reused for many. */
public final class Birth {
    private final Vector3f position = new Vector3f();
    private final Vector3f velocity = new Vector3f();
    private final List<VertexStream<?>> streams = new ArrayList<>();
    private final List<Vector4f> values = new ArrayList<>();
    private boolean placed;
    private boolean aimed;
    private int tag;

    /** A birth that leaves everything to the emitter. */
    public Birth() {}

    /** Places the particle, in place of the emitter's shape. */
    public Birth position(Vector3fc value) {
        position.set(Checks.finite("a birth's position", value));
        placed = true;
        return this;
    }

    /** The given position, or null. */
    public @Nullable Vector3fc position() {
        return placed ? position : null;
    }

    /** Sets its velocity, in place of the emitter's. */
    public Birth velocity(Vector3fc value) {
        velocity.set(Checks.finite("a birth's velocity", value));
        aimed = true;
        return this;
    }

    /** The given velocity, or null. */
    public @Nullable Vector3fc velocity() {
        return aimed ? velocity : null;
    }

    /** Sets a number that comes back with its events, and that its children inherit. */
    public Birth tag(int value) {
        tag = value;
        return this;
    }

    /** The given tag, or 0. */
    public int tag() {
        return tag;
    }

    /** Sets a writable stream. */
    public Birth stream(VertexStream<Scalar> stream, float value) {
        Checks.finite(stream.name(), value);
        slot(stream).set(value, 0, 0, 0);
        return this;
    }

    /** Sets a writable stream from the first components of a vector. */
    public Birth stream(VertexStream<?> stream, Vector4fc value) {
        for (int i = 0; i < stream.width(); i++) {
            Checks.finite(stream.name(), value.get(i));
        }
        slot(stream).set(value);
        return this;
    }

    /** How many streams are given. */
    public int streamCount() {
        return streams.size();
    }

    /** One of the given streams. */
    public VertexStream<?> streamAt(int index) {
        return streams.get(index);
    }

    /** The value of one of the given streams. */
    public Vector4fc valueAt(int index) {
        return values.get(index);
    }

    private Vector4f slot(VertexStream<?> stream) {
        if (!streams.contains(stream)) {
            streams.add(stream);
            values.add(new Vector4f());
        }
        return values.get(streams.indexOf(stream));
    }
}
