package dev.spindrift.value;

import dev.spindrift.graph.Node;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * An expression of one to four numbers, worked out for each particle wherever that is cheapest.
 * No operation gives NaN or infinity from finite values, short of overflow.
 *
 * @param <V> the expression's own type
 */
public sealed interface Value<V extends Value<V>> permits Arithmetic, Condition {
    /** The graph of each component. */
    List<Node> nodes();

    /** An expression of this type from other nodes. */
    V withNodes(List<Node> nodes);

    /** The number of components. */
    default int width() {
        return nodes().size();
    }

    /** One component, counted from 0. */
    default Scalar get(int component) {
        return Scalar.of(nodes().get(component));
    }

    /** Applies a function to each component. */
    default V map(UnaryOperator<Scalar> function) {
        return withNodes(nodes().stream()
                .map(node -> function.apply(Scalar.of(node)).node())
                .toList());
    }

    /** Applies a function to each pair of components. */
    default V zip(V other, BinaryOperator<Scalar> function) {
        return withNodes(IntStream.range(0, width())
                .mapToObj(i -> function.apply(get(i), other.get(i)).node())
                .toList());
    }
}
