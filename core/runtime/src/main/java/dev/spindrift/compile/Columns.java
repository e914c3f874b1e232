package dev.spindrift.compile;

import dev.spindrift.compile.Storage.Kind;
import dev.spindrift.graph.Node;
import dev.spindrift.graph.Range;
import dev.spindrift.value.Scalar;
import dev.spindrift.value.Value;
import dev.spindrift.value.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives a column to each number that a particle has to keep, as graphs ask for them. */
final class Columns {
    private final List<Node> atBirth = new ArrayList<>();
    private final Map<Node, Scalar> fixed = new HashMap<>();
    private final List<Integer> points = new ArrayList<>();
    private final Sharing sharing = new Sharing();

    /** A value that is worked out at birth and never changes. A constant needs no column. */
    Scalar keep(Scalar value) {
        return value.node().isConstant() ? value : column(value);
    }

    /** The same, in a column even if it is constant. */
    Scalar column(Scalar value) {
        Range range = value.node().range();
        return fixed.computeIfAbsent(sharing.share(value.node()), node -> add(node, range.low(), range.high()));
    }

    /** New columns, side by side, that steps may write. */
    <V extends Value<V>> V variable(Value<V> initial) {
        return initial.map(value -> add(value.node(), Float.NEGATIVE_INFINITY, Float.POSITIVE_INFINITY));
    }

    /** A variable that moves when the world's origin does. */
    Vec3 point(Vec3 initial) {
        points.add(atBirth.size());
        return variable(initial);
    }

    /** The value of each column at birth. */
    List<Node> atBirth() {
        return atBirth;
    }

    /** The first column of each point. */
    List<Integer> points() {
        return List.copyOf(points);
    }

    /** The first column of a value that is stored in columns. */
    static int of(Value<?> stored) {
        return stored.nodes().get(0).index();
    }

    private Scalar add(Node initial, float lowest, float highest) {
        atBirth.add(initial);
        return Storage.read(Kind.COLUMN, atBirth.size() - 1, lowest, highest);
    }
}
