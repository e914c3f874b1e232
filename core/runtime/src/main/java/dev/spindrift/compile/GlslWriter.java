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
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;

/**
 * Writes a graph as GLSL statements. Its numbers and tables are data and not text, so emitters that differ only in
 * those share one program.
 */
public final class GlslWriter {
    /** GL promises a vertex shader 1,024 uniform floats. Constants past this many are read like tables. */
    public static final int MAX_UNIFORM_CONSTANTS = 640;

    private final StringBuilder text = new StringBuilder();
    private final Map<Node, String> names = new HashMap<>();
    private final List<Float> constants = new ArrayList<>();
    private final Map<Table, Integer> tables = new LinkedHashMap<>();
    private int tableLength;
    private final IntUnaryOperator uploaded;

    /**
     * Statements that set globals for one particle, and the data that they read.
     *
     * @param text the body of a function that returns whether the particle is visible
     * @param constants the contents of {@code sd_constants}
     * @param tables the contents of {@code sd_tables}, end to end
     */
    public record Code(String text, List<Float> constants, List<Table> tables) {}

    private GlslWriter(IntUnaryOperator uploaded) {
        this.uploaded = uploaded;
    }

    static Code write(Condition visible, Map<String, Value<?>> outputs, IntUnaryOperator uploaded) {
        GlslWriter writer = new GlslWriter(uploaded);
        Sharing sharing = new Sharing();
        String shown = writer.evaluate(sharing.share(visible.nodes()));
        writer.text.append("    if (").append(shown).append(" < 0.5) return false;\n");
        outputs.forEach((name, value) -> {
            String components = writer.evaluate(sharing.share(value.nodes()));
            writer.text.append("    " + name + " = " + typeOf(value) + "(" + components + ");\n");
        });
        writer.text.append("    return true;\n");
        return new Code(writer.text.toString(), List.copyOf(writer.constants), List.copyOf(writer.tables.keySet()));
    }

    static String typeOf(Value<?> value) {
        if (value instanceof Condition) {
            return "bool";
        }
        return value.width() == 1 ? "float" : "vec" + value.width();
    }

    /** Writes whatever the roots need that isn't written yet, and returns their names as an argument list. */
    private String evaluate(List<Node> roots) {
        for (Node node : Node.inOrder(roots, next -> !names.containsKey(next))) {
            if (!node.isConstant() && !names.containsKey(node)) {
                String name = "sd_t" + names.size();
                text.append("    float " + name + " = " + expression(node) + ";\n");
                names.put(node, name);
            }
        }
        return roots.stream().map(this::name).collect(Collectors.joining(", "));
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
                yield "sd_lookup(" + data(place(table)) + ", " + data(table.length() - 1) + ", " + all + ")";
            }
            case CONSTANT, AT_BIRTH, CALL, RESULT -> throw new IllegalStateException(node.op() + " can't be drawn");
        };
    }

    private String input(Node node) {
        Kind kind = ((Storage) Objects.requireNonNull(node.source())).kind();
        return switch (kind) {
            case ROW -> "sd_slot(" + node.index() + ")";
            case COLUMN -> "sd_column(sd_record, " + uploaded.applyAsInt(node.index()) + ")";
            case CAMERA -> "cameraPosition[" + node.index() + "]";
            case STATION -> "sd_station";
            case GIVEN -> throw new IllegalStateException("what a newborn is given can't be drawn");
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
