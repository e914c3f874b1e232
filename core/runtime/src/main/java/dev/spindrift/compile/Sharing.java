package dev.spindrift.compile;

import dev.spindrift.graph.Node;
import dev.spindrift.graph.Op;
import dev.spindrift.graph.Range;
import dev.spindrift.graph.Source;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes equal nodes one node, so that each is worked out once. */
final class Sharing {
    private final Map<Key, Node> firsts = new HashMap<>();
    private final Map<Node, Node> shared = new HashMap<>();

    private record Key(Op op, List<Node> operands, @Nullable Source source, int index, Range range) {}

    List<Node> share(List<Node> roots) {
        for (Node node : Node.inOrder(roots, next -> !shared.containsKey(next))) {
            shared.computeIfAbsent(node, unseen -> first(node.withOperands(known(node.operands()))));
        }
        return known(roots);
    }

    Node share(Node root) {
        return share(List.of(root)).get(0);
    }

    private List<Node> known(List<Node> nodes) {
        return nodes.stream().map(node -> shared.getOrDefault(node, node)).toList();
    }

    private Node first(Node node) {
        Key key = new Key(node.op(), node.operands(), node.source(), node.index(), node.range());
        return firsts.computeIfAbsent(key, unseen -> node);
    }
}
