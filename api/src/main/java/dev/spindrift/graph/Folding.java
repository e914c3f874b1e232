package dev.spindrift.graph;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds operations whose result is known, or is one of their operands. */
final class Folding {
    private Folding() {}

    /** An equal but simpler node, or null if there is none. */
    static @Nullable Node simplify(Op op, List<Node> operands) {
        Node a = operands.get(0);
        Node b = operands.get(Math.min(1, operands.size() - 1));
        Node c = operands.get(operands.size() - 1);
        if (op != Op.AT_BIRTH && operands.stream().allMatch(Node::isConstant)) {
            return Node.constant(
                    op.apply(a.range().low(), b.range().low(), c.range().low()));
        }
        return switch (op) {
            case ADD -> besides(0, a, b);
            case MUL -> b.is(-1) ? negated(a) : besides(1, a, b);
            case DIV -> b.is(1) ? a : null;
            case MIN -> isAtMost(a, b) ? a : isAtMost(b, a) ? b : null;
            case MAX -> isAtMost(a, b) ? b : isAtMost(b, a) ? a : null;
            case ABS -> a.range().low() >= 0 ? a : null;
            case SELECT -> a.is(1) || b == c ? b : a.is(0) ? c : null;
            case AT_BIRTH -> a.dependsOnlyOn(Stage.BIRTH) ? a : null;
            default -> null;
        };
    }

    private static @Nullable Node besides(float identity, Node a, Node b) {
        return a.is(identity) ? b : b.is(identity) ? a : null;
    }

    /** Moves a minus sign into a constant factor, where it costs nothing. */
    private static @Nullable Node negated(Node node) {
        if (node.op() != Op.MUL || !node.operands().get(1).isConstant()) {
            return null;
        }
        float factor = node.operands().get(1).range().low();
        return Node.of(Op.MUL, node.operands().get(0), Node.constant(-factor));
    }

    private static boolean isAtMost(Node a, Node b) {
        return a.range().high() <= b.range().low();
    }
}
