package dev.spindrift.compile;

import static dev.spindrift.value.Values.vec3;

import dev.spindrift.graph.Node;
import dev.spindrift.graph.Source;
import dev.spindrift.graph.Stage;
import dev.spindrift.value.Condition;
import dev.spindrift.value.Scalar;
import dev.spindrift.value.Vec3;
import java.util.Set;

/** Where a compiled graph reads a number from. The node's index says which one. */
record Storage(Kind kind, float lowest, float highest) implements Source {
    enum Kind {
        /** The row of the particle's instance. */
        ROW,
        /** A column of the particle's tile. */
        COLUMN,
        /** What a newborn is {@link Given}. */
        GIVEN,
        /** The camera's position; only shaders have it. */
        CAMERA,
        /** Which point of a trail a vertex is at; only shaders have it. */
        STATION
    }

    static Scalar read(Kind kind, int index) {
        return read(kind, index, Float.NEGATIVE_INFINITY, Float.POSITIVE_INFINITY);
    }

    static Scalar read(Kind kind, int index, float lowest, float highest) {
        return Scalar.of(Node.input(new Storage(kind, lowest, highest), index));
    }

    static Vec3 vector(Kind kind, int first) {
        return vec3(read(kind, first), read(kind, first + 1), read(kind, first + 2));
    }

    static Condition flag(Kind kind, int index) {
        return Condition.of(read(kind, index, 0, 1).node());
    }

    /** Whether the node reads this kind of storage. */
    static boolean is(Node node, Kind kind) {
        return node.source() instanceof Storage storage && storage.kind == kind;
    }

    @Override
    public Set<Stage> stages() {
        return Set.of(kind == Kind.ROW ? Stage.INSTANCE : Stage.LIFE);
    }
}
