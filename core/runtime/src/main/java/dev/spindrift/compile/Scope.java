package dev.spindrift.compile;

import dev.spindrift.graph.Node;
import dev.spindrift.value.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/** Rewrites graphs, with a meaning for each leaf. A node that it meets twice is rewritten once. */
final class Scope {
    private final Map<Node, Node> lowered = new HashMap<>();
    private final Predicate<Node> isLeaf;
    private final BiFunction<Scope, Node, Node> meaning;

    Scope(Predicate<Node> isLeaf, BiFunction<Scope, Node, Node> meaning) {
        this.isLeaf = isLeaf;
        this.meaning = meaning;
    }

    Node lower(Node root) {
        for (Node node : Node.inOrder(List.of(root), next -> !lowered.containsKey(next) && !isLeaf.test(next))) {
            if (!lowered.containsKey(node)) {
                lowered.put(
                        node,
                        isLeaf.test(node) ? meaning.apply(this, node) : node.withOperands(lower(node.operands())));
            }
        }
        return Objects.requireNonNull(lowered.get(root));
    }

    List<Node> lower(List<Node> roots) {
        return roots.stream()
                .map(root -> lowered.containsKey(root) ? lowered.get(root) : lower(root))
                .toList();
    }

    <V extends Value<V>> V lower(Value<V> value) {
        return value.withNodes(lower(value.nodes()));
    }
}
