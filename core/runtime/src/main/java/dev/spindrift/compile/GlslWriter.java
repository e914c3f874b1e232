package dev.spindrift.compile;

import dev.spindrift.compile.Storage.Kind;
import dev.spindrift.graph.Node;
import dev.spindrift.graph.Table;
import dev.spindrift.value.Condition;
import dev.spindrift.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;

/**
 * Writes a graph as GLSL statements. Its numbers and tables are data and not text, so emitters that differ only in
 * those share one program.
 */
public final class GlslWriter {
    /** GL promises a vertex shader 1,024 uniform floats. Constants past this many are read like tables. */
    public static final int MAX_UNIFORM_CONSTANTS = 640;

    /** Drivers compile by recursion, and Mesa overflows a 1 MB stack, ending the JVM, at about twice this. */
    private static final int MAX_DEPTH = 1000;

    private final String emitter;
    private final Map<Node, Integer> depths = new HashMap<>();
    private final StringBuilder text = new StringBuilder();
    private final Map<Node, String> names = new HashMap<>();
    private final List<Float> constants = new ArrayList<>();
    private final Map<Table, Integer> tables = new LinkedHashMap<>();
    private int tableLength;
    private final IntFunction<String> column;
    private Sharing sharing = new Sharing();

    /**
     * GLSL functions, and the data that they read.
     *
     * @param constants the contents of {@code sd_constants}
     * @param tables the contents of {@code sd_tables}, end to end
     */
    public record Code(String text, List<Float> constants, List<Table> tables) {
        /** The length of {@code sd_constants}. */
        public int constantVectors() {
            return Math.max(1, (constants.size() + 3) / 4);
        }
    }

    /** The function gives the GLSL that reads a column. */
    GlslWriter(String emitter, IntFunction<String> column) {
        this.emitter = emitter;
        this.column = column;
    }

    /** Ends any function before, and starts another. */
    GlslWriter function(String signature) {
        text.append(text.isEmpty() ? "" : "}\n").append(signature).append(" {\n");
        names.clear();
        sharing = new Sharing();
        return this;
    }

    void statement(String statement) {
        text.append("    ").append(statement).append(";\n");
    }

    Code finish() {
        return new Code(text + "}", List.copyOf(constants), List.copyOf(tables.keySet()));
    }

    static String typeOf(Value<?> value) {
        if (value instanceof Condition) {
            return "bool";
        }
        return value.width() == 1 ? "float" : "vec" + value.width();
    }

    /** Writes whatever the values need that the function doesn't have yet, and returns their names. */
    List<String> evaluate(List<Node> values) {
        List<Node> roots = sharing.share(values);
        for (Node node : Node.inOrder(roots, next -> !names.containsKey(next))) {
            if (!node.isConstant() && !names.containsKey(node)) {
                measure(node);
                String name = "sd_t" + names.size();
                statement("float " + name + " = " + expression(node));
                names.put(node, name);
            }
        }
        return roots.stream().map(this::name).toList();
    }

    private void measure(Node node) {
        int depth = 1;
        for (Node operand : node.operands()) {
            depth = Math.max(depth, 1 + depths.getOrDefault(operand, 0));
        }
        if (depth > MAX_DEPTH) {
            throw new IllegalArgumentException("emitter \"" + emitter + "\": an expression in a shader may be "
                    + MAX_DEPTH + " operations deep, and one is deeper; shorten it, or wrap it in atBirth");
        }
        depths.put(node, depth);
    }

    private String expression(Node node) {
        List<String> in = node.operands().stream().map(this::name).toList();
        String all = String.join(", ", in);
        return switch (node.op()) {
            case INPUT -> input(node);
            case ADD -> String.join(" + ", in);
            case MUL -> String.join(" * ", in);
            case DIV -> String.join(" / ", in);
            case MIN, MAX, ABS, FLOOR, SQRT, SIN, EXP2, LOG2 ->
                node.op().name().toLowerCase(Locale.ROOT) + "(" + all + ")";
            case LESS -> "float(" + String.join(" < ", in) + ")";
            case SELECT -> in.get(0) + " > 0.5 ? " + in.get(1) + " : " + in.get(2);
            case HASH -> "sd_hash(" + all + ")";
            case LOOKUP -> {
                Table table = (Table) Objects.requireNonNull(node.source());
                // A straight line, the commonest curve, needs no fetch.
                yield table.length() == 2
                        ? "mix(" + data(table.at(0)) + ", " + data(table.at(1)) + ", clamp(" + all + ", 0.0, 1.0))"
                        : "sd_lookup(" + data(place(table)) + ", " + data(table.length() - 1) + ", " + all + ")";
            }
            case CONSTANT, AT_BIRTH, CALL, RESULT -> throw new IllegalStateException(node.op() + " has no GLSL");
        };
    }

    private String input(Node node) {
        Kind kind = ((Storage) Objects.requireNonNull(node.source())).kind();
        return switch (kind) {
            case ROW -> "sd_slot(" + node.index() + ")";
            case COLUMN -> column.apply(node.index());
            case CAMERA -> "cameraPosition[" + node.index() + "]";
            case STATION -> "sd_station";
            case GIVEN -> "sd_given(" + node.index() + ")";
        };
    }

    /**
     * Each use of a constant has a slot of its own, so that the text doesn't depend on which ones happen to be equal.
     */
    private String name(Node node) {
        if (!node.isConstant()) {
            return Objects.requireNonNull(names.get(node));
        }
        float value = node.range().low();
        return value == 0 || Math.abs(value) == 1 ? Float.toString(value) : data(value);
    }

    private String data(float value) {
        if (constants.size() == MAX_UNIFORM_CONSTANTS) {
            return "sd_entry(" + place(new Table(value)) + ")";
        }
        constants.add(value);
        int index = constants.size() - 1;
        return "sd_constants[" + index / 4 + "]." + "xyzw".charAt(index % 4);
    }

    private int place(Table table) {
        return tables.computeIfAbsent(table, unseen -> (tableLength += table.length()) - table.length());
    }
}
