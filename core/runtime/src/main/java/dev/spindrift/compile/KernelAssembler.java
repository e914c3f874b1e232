package dev.spindrift.compile;

import dev.spindrift.compile.Kernel.Code;
import dev.spindrift.compile.Kernel.Instruction;
import dev.spindrift.compile.Storage.Kind;
import dev.spindrift.graph.Node;
import dev.spindrift.graph.Op;
import dev.spindrift.graph.Stage;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Orders a graph, fuses its products into its sums, and gives its values as few registers as it can. */
final class KernelAssembler {
    private static final Node ZERO = Node.constant(0);
    private static final Node ONE = Node.constant(1);
    /** More steps, or loads, than are worth saving. */
    private static final int FAR = 3;

    private final List<Step> steps = new ArrayList<>();
    private final Map<Node, Step> producers = new HashMap<>();
    private final Map<Integer, Step> columnReads = new HashMap<>();
    /** The product that each sum takes in. */
    private final Map<Node, Node> products = new HashMap<>();

    private final Map<Node, Integer> users = new HashMap<>();
    private final List<Integer> partEnds = new ArrayList<>();
    private final List<Float> constants = new ArrayList<>();
    private final Map<Node, Integer> constantValues = new HashMap<>();

    /** An instruction in the making. Its operands are steps, or constant nodes. */
    private static final class Step {
        final Code code;
        final Node node;
        final List<Object> operands;
        final int position;
        int lastUse;
        int place;
        int reloads;
        boolean kept;

        Step(Code code, Node node, List<Object> operands, int position) {
            this.code = code;
            this.node = node;
            this.operands = operands;
            this.position = position;
            lastUse = position;
        }
    }

    private KernelAssembler() {}

    /** A kernel that writes some columns, and leaves some results in registers. */
    static Kernel assemble(Map<Integer, Node> stores, List<Node> results) {
        List<Node> roots = new Sharing()
                .share(Stream.concat(stores.values().stream(), results.stream()).toList());
        KernelAssembler assembler = new KernelAssembler();
        assembler.order(roots);
        List<Step> kept = roots.subList(stores.size(), roots.size()).stream()
                .map(assembler::result)
                .toList();
        assembler.store(List.copyOf(stores.keySet()), roots);
        int registers = assembler.allocate();
        return assembler.finish(new Kernel.Graph(stores, results), kept, registers);
    }

    private void order(List<Node> roots) {
        List<Node> nodes = Node.inOrder(roots);
        Map<Node, Integer> uses = new HashMap<>();
        Stream.concat(roots.stream(), nodes.stream().flatMap(node -> node.operands().stream()))
                .forEach(node -> uses.merge(node, 1, Integer::sum));
        nodes.forEach(node -> Set.copyOf(node.operands()).forEach(operand -> users.merge(operand, 1, Integer::sum)));
        for (Node node : nodes) {
            if (node.op() == Op.ADD) {
                node.operands().stream()
                        .filter(term -> term.op() == Op.MUL && uses.getOrDefault(term, 0) == 1)
                        .filter(term -> node.dependsOnlyOn(Stage.INSTANCE) || !term.dependsOnlyOn(Stage.INSTANCE))
                        .reduce((first, second) -> second)
                        .ifPresent(product -> products.put(node, product));
            }
        }
        Set<Node> fused = new HashSet<>(products.values());
        List<Predicate<Node>> parts = List.of(
                node -> Storage.is(node, Kind.ROW),
                node -> node.dependsOnlyOn(Stage.INSTANCE),
                node -> Storage.is(node, Kind.COLUMN),
                node -> true);
        for (Predicate<Node> part : parts) {
            for (Node node : nodes) {
                if (part.test(node) && !node.isConstant() && !fused.contains(node) && !producers.containsKey(node)) {
                    producers.put(node, translate(node));
                }
            }
            partEnds.add(steps.size());
        }
    }

    private Step translate(Node node) {
        Node product = products.get(node);
        List<Node> in = node.operands();
        if (product != null) {
            Node addend = in.get(in.get(0) == product ? 1 : 0);
            return add(
                    Code.MULTIPLY_ADD,
                    node,
                    List.of(product.operands().get(0), product.operands().get(1), addend));
        }
        if (Storage.is(node, Kind.COLUMN)) {
            Step read = columnReads.computeIfAbsent(node.index(), column -> add(Code.COLUMN, node, in));
            read.place = ~node.index();
            return read;
        }
        return switch (node.op()) {
            case INPUT -> {
                // Outside a shader there is no camera, and its position reads as 0.
                boolean drawn = Storage.is(node, Kind.CAMERA);
                yield drawn ? copy(ZERO) : add(Storage.is(node, Kind.ROW) ? Code.ROW : Code.GIVEN, node, in);
            }
            case ADD -> add(Code.MULTIPLY_ADD, node, List.of(in.get(0), ONE, in.get(1)));
            case MUL -> add(Code.MULTIPLY_ADD, node, List.of(in.get(0), in.get(1), ZERO));
            case LOOKUP -> add(Code.LOOKUP, node, in);
            case CALL -> add(Code.CALL, node, in);
            case RESULT -> add(Code.RESULT, node, in);
            default -> add(Code.OPERATE, node, in);
        };
    }

    /** How many loads of columns it takes to work a step out anew, by sums and products alone. */
    private int reloads(Step step) {
        if (step.position < partEnds.get(2)) {
            return step.code == Code.COLUMN ? 1 : 0;
        }
        return step.code == Code.MULTIPLY_ADD && users.getOrDefault(step.node, 0) == 2 ? step.reloads : FAR;
    }

    /** Redoing a sum of two columns is cheaper than storing it for one more use that comes much later. */
    private void redoIfCheap(Object operand) {
        Step step = operand instanceof Node node && partEnds.size() == 3 ? producers.get(node) : null;
        if (step != null
                && step.position >= partEnds.get(2)
                && step.lastUse > step.position
                && steps.size() - step.lastUse > FAR
                && reloads(step) <= 2) {
            producers.put(step.node, translate(step.node));
        }
    }

    private Step add(Code code, Node node, List<?> operands) {
        operands.forEach(this::redoIfCheap);
        List<Object> resolved = new ArrayList<>();
        for (Object operand : operands) {
            Object value = operand instanceof Node input && !input.isConstant()
                    ? Objects.requireNonNull(producers.get(input))
                    : operand;
            if (value instanceof Step step) {
                step.lastUse = Math.max(step.lastUse, steps.size());
            } else if (value instanceof Node constant && !constantValues.containsKey(constant)) {
                constantValues.put(constant, constants.size());
                constants.add(constant.range().low());
            }
            resolved.add(value);
        }
        Step step = new Step(code, node, resolved, steps.size());
        for (Object operand : resolved) {
            step.reloads += operand instanceof Step used && partEnds.size() == 3 ? reloads(used) : 0;
        }
        step.reloads = Math.min(step.reloads, FAR);
        steps.add(step);
        return step;
    }

    private Step copy(Object value) {
        return add(Code.MULTIPLY_ADD, ONE, List.of(value, ONE, ZERO));
    }

    /** A step that computes the node and that no other output has claimed. */
    private Step own(Node node) {
        Step producer = producers.get(node);
        Step step = producer == null || producer.position < partEnds.get(2) || producer.kept ? copy(node) : producer;
        step.kept = true;
        return step;
    }

    private Step result(Node node) {
        Step step = own(node);
        step.lastUse = Integer.MAX_VALUE;
        return step;
    }

    /** Writes each column in place if its old value is dead by then, and otherwise by a copy at the very end. */
    private void store(List<Integer> columns, List<Node> roots) {
        List<Step> values =
                roots.subList(0, columns.size()).stream().map(this::own).toList();
        for (int i = 0; i < columns.size(); i++) {
            Step value = values.get(i);
            Step old = columnReads.get(columns.get(i));
            Step writer = old == null || old.lastUse <= value.position ? value : copy(value);
            value.kept = false;
            writer.kept = true;
            writer.place = ~columns.get(i);
        }
    }

    /** Each operation reads a particle's operands before it writes its result, so a register can be both. */
    private int allocate() {
        BitSet busy = new BitSet();
        int registers = 0;
        for (Step step : steps) {
            for (Object operand : step.operands) {
                if (operand instanceof Step used && used.lastUse == step.position && used.place >= 0) {
                    busy.clear(used.place);
                }
            }
            if (step.place >= 0) {
                step.place = busy.nextClearBit(0);
                busy.set(step.place);
                registers = Math.max(registers, step.place + 1);
            }
        }
        return registers;
    }

    private Kernel finish(Kernel.Graph graph, List<Step> results, int registers) {
        List<Instruction> instructions = new ArrayList<>();
        int[] places = new int[constants.size() + steps.size()];
        for (Step step : steps) {
            List<Integer> in = step.operands.stream().map(this::value).toList();
            int a = in.isEmpty() ? step.node.index() : in.get(0);
            int b = step.code == Code.RESULT ? step.node.index() : in.size() > 1 ? in.get(1) : a;
            instructions.add(new Instruction(step.code, step.node, a, b, in.size() > 2 ? in.get(2) : a, in, step.kept));
            places[value(step)] = step.place;
        }
        return new Kernel(
                graph,
                constants,
                instructions,
                places,
                results.stream().mapToInt(step -> step.place).toArray(),
                registers,
                partEnds);
    }

    private int value(Object operand) {
        return operand instanceof Step step
                ? constants.size() + step.position
                : Objects.requireNonNull(constantValues.get(operand));
    }
}
