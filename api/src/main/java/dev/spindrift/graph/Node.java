package dev.spindrift.graph;

import dev.spindrift.check.Checks;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One immutable scalar operation. Constants fold, and identities drop out, as nodes are made. */
public final class Node {
    private final Op op;
    private final List<Node> operands;
    private final @Nullable Source source;
    private final int index;
    private final Range range;
    private final Set<Stage> stages = EnumSet.noneOf(Stage.class);

    private Node(Op op, List<Node> operands, @Nullable Source source, int index, Range range) {
        this.op = op;
        this.operands = List.copyOf(operands);
        this.source = source;
        this.index = index;
        this.range = range;
        if (op == Op.AT_BIRTH) {
            stages.add(Stage.BIRTH);
        } else {
            operands.forEach(operand -> stages.addAll(operand.stages));
            stages.addAll(source == null ? Set.of() : source.stages());
        }
    }

    /** A finite number. */
    public static Node constant(float value) {
        float number = Checks.finite("a constant", value) + 0f;
        return new Node(Op.CONSTANT, List.of(), null, 0, new Range(number, number));
    }

    /** One component of a source. */
    public static Node input(Source source, int index) {
        return read(Op.INPUT, List.of(), source, index);
    }

    /** The first components of a source. */
    public static List<Node> inputs(Source source, int count) {
        return IntStream.range(0, count).mapToObj(i -> input(source, i)).toList();
    }

    /** A table's value at a fractional index. */
    public static Node lookup(Table table, Node index) {
        return index.isConstant() || table.lowest() == table.highest()
                ? constant(table.at(index.range.low()))
                : read(Op.LOOKUP, List.of(index), table, 0);
    }

    /** The results of a function written in Java. */
    public static List<Node> call(JavaFunction function, List<Node> inputs, int results) {
        List<Node> call = List.of(read(Op.CALL, inputs, function, results));
        return IntStream.range(0, results)
                .mapToObj(i -> read(Op.RESULT, call, function, i))
                .toList();
    }

    /** An arithmetic operation, or {@link Op#AT_BIRTH}. */
    public static Node of(Op op, Node... operands) {
        List<Node> list = List.of(operands);
        Node simpler = Folding.simplify(op, list);
        if (simpler != null) {
            return simpler;
        }
        Range range = Range.of(op, list);
        return range.low() == range.high() ? constant(range.low()) : new Node(op, list, null, 0, range);
    }

    private static Node read(Op op, List<Node> operands, Source source, int index) {
        return new Node(op, operands, source, index, new Range(source.lowest(), source.highest()));
    }

    /** Every node that the roots need, each once and after its operands. */
    public static List<Node> inOrder(Collection<Node> roots) {
        return inOrder(roots, node -> true);
    }

    /** The same, but going into the operands only of the nodes that pass the test. */
    public static List<Node> inOrder(Collection<Node> roots, Predicate<Node> enter) {
        Set<Node> opened = new HashSet<>();
        Set<Node> done = new LinkedHashSet<>();
        Deque<Node> pending = new ArrayDeque<>(roots);
        while (!pending.isEmpty()) {
            Node node = pending.getFirst();
            if (opened.add(node) && enter.test(node)) {
                for (int i = node.operands.size() - 1; i >= 0; i--) {
                    pending.addFirst(node.operands.get(i));
                }
            } else {
                done.add(pending.removeFirst());
            }
        }
        return List.copyOf(done);
    }

    /** The same operation on other operands. */
    public Node withOperands(List<Node> others) {
        if (others.equals(operands)) {
            return this;
        }
        if (source instanceof Table table) {
            return lookup(table, others.get(0));
        }
        return source == null ? of(op, others.toArray(Node[]::new)) : read(op, others, source, index);
    }

    /** What the node does. */
    public Op op() {
        return op;
    }

    /** What it does it to. */
    public List<Node> operands() {
        return operands;
    }

    /** What an input, a look-up or a call reads; null for the other operations. */
    public @Nullable Source source() {
        return source;
    }

    /** Which component of the source an input or a result is. */
    public int index() {
        return index;
    }

    /** Bounds on the value. Both are the value itself for a constant. */
    public Range range() {
        return range;
    }

    /** Whether the value is known now. */
    public boolean isConstant() {
        return op == Op.CONSTANT;
    }

    /** Whether the node is this very constant. */
    public boolean is(float value) {
        return isConstant() && range.low() == value;
    }

    /** Whether the value changes with this. */
    public boolean dependsOn(Stage stage) {
        return stages.contains(stage);
    }

    /** Whether the value changes with nothing but these. */
    public boolean dependsOnlyOn(Stage... allowed) {
        return List.of(allowed).containsAll(stages);
    }

    @Override
    public String toString() {
        return isConstant() ? Float.toString(range.low()) : "a value from " + range.low() + " to " + range.high();
    }
}
