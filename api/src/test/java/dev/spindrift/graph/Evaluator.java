package dev.spindrift.graph;

import dev.spindrift.value.Parameter;
import dev.spindrift.value.Scalar;
import dev.spindrift.value.Value;
import dev.spindrift.value.Vec3;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Works out expressions one node at a time. Unbound random sites are drawn anew, from a fixed seed, in each run; the
 * instance is at the origin and unturned, and parameters have their defaults.
 */
public final class Evaluator {
    private record Input(Source source, int index) {}

    private final List<Node> order;
    private final Map<Node, Integer> slots = new HashMap<>();
    private final int[][] operands;
    private final double[] values;
    private final Map<Input, Double> inputs = new HashMap<>();
    private final Map<Node, float[][]> calls = new HashMap<>();
    private final Random chance = new Random(1);
    private boolean floats;

    /** In double precision, by {@link Math}. */
    public Evaluator(Value<?>... roots) {
        order = Node.inOrder(
                Stream.of(roots).flatMap(root -> root.nodes().stream()).toList());
        order.forEach(node -> slots.put(node, slots.size()));
        operands = order.stream()
                .map(node -> node.operands().stream().mapToInt(slots::get).toArray())
                .toArray(int[][]::new);
        values = new double[order.size()];
        inputs.put(new Input(Attribute.TURN, 3), 1.0);
        inputs.put(new Input(Attribute.SCALE, 0), 1.0);
        inputs.put(new Input(Attribute.LIFETIME, 0), 1.0);
    }

    /** A number that nothing is known of beforehand. */
    public static Scalar unknown() {
        Source source = new Source() {
            @Override
            public Set<Stage> stages() {
                return Set.of(Stage.LIFE);
            }
        };
        return Scalar.of(Node.input(source, 0));
    }

    /** Rounds as the back ends do. */
    public Evaluator inFloats() {
        floats = true;
        return this;
    }

    public Evaluator set(Value<?> input, double... components) {
        for (int i = 0; i < components.length; i++) {
            Node node = input.nodes().get(i);
            inputs.put(new Input(node.source(), node.index()), components[i]);
        }
        return this;
    }

    public Evaluator set(Vec3 input, Vector3dc value) {
        return set(input, value.x(), value.y(), value.z());
    }

    public Evaluator run() {
        for (int i = 0; i < values.length; i++) {
            double value = evaluate(order.get(i), operands[i]);
            values[i] = floats ? (float) value : value;
        }
        return this;
    }

    public double get(Scalar value) {
        return values[slots.get(value.node())];
    }

    public Vector3d get(Vec3 value) {
        return new Vector3d(get(value.x()), get(value.y()), get(value.z()));
    }

    private double evaluate(Node node, int[] from) {
        double a = from.length > 0 ? values[from[0]] : 0;
        double b = from.length > 1 ? values[from[1]] : 0;
        double c = from.length > 2 ? values[from[2]] : 0;
        return switch (node.op()) {
            case CONSTANT -> node.range().low();
            case INPUT -> input(node);
            case LOOKUP -> ((Table) node.source()).at((float) a);
            case AT_BIRTH -> a;
            case CALL -> call(node, from);
            case RESULT -> calls.get(node.operands().get(0))[node.index()][0];
            default -> floats ? node.op().apply((float) a, (float) b, (float) c) : exactly(node.op(), a, b, c);
        };
    }

    private static double exactly(Op op, double a, double b, double c) {
        return switch (op) {
            case ADD -> a + b;
            case MUL -> a * b;
            case DIV -> a / b;
            case MIN -> Math.min(a, b);
            case MAX -> Math.max(a, b);
            case ABS -> Math.abs(a);
            case FLOOR -> Math.floor(a);
            case SQRT -> Math.sqrt(a);
            case SIN -> Math.sin(a);
            case EXP2 -> Math.pow(2, a);
            case LOG2 -> Math.log(a) / Math.log(2);
            case LESS -> a < b ? 1 : 0;
            case SELECT -> a * b + (1 - a) * c;
            default -> op.apply((float) a, (float) b, (float) c);
        };
    }

    private double input(Node node) {
        Double bound = inputs.get(new Input(node.source(), node.index()));
        if (bound != null) {
            return bound;
        } else if (node.source() instanceof RandomSite) {
            return chance.nextFloat();
        } else if (node.source() instanceof Parameter parameter) {
            return parameter.initialComponents()[node.index()];
        } else if (node.source() instanceof Cycles cycles) {
            Scalar rate = Scalar.of(cycles.rate());
            double turns = new Evaluator(rate).run().get(rate) * inputs.getOrDefault(new Input(Attribute.TIME, 0), 0.0);
            return turns - Math.floor(turns);
        }
        return 0;
    }

    private double call(Node node, int[] from) {
        float[][] arguments = Arrays.stream(from)
                .mapToObj(slot -> new float[] {(float) values[slot]})
                .toArray(float[][]::new);
        ((JavaFunction) node.source())
                .apply(1, arguments, calls.computeIfAbsent(node, key -> new float[key.index()][1]));
        return 0;
    }
}
