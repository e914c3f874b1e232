package dev.spindrift.compile;

import dev.spindrift.compile.CompiledEmitter.Children;
import dev.spindrift.compile.CompiledEmitter.Event;
import dev.spindrift.effect.Trigger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The graphs of a stepped emitter's kernels as GLSL functions over one particle, whose columns are {@code sd_columns}.
 *
 * @param words the column in each word of a particle after its owner. The drawn ones come first, where drawings read
 *     them
 * @param children the emitter of each spawn, in the order that the code numbers them
 */
public record ComputeCode(GlslWriter.Code code, List<Integer> words, List<Integer> children) {
    /** Writes the code of an emitter that was compiled to be stepped. */
    public static ComputeCode of(CompiledEmitter emitter) {
        CompiledEmitter.Stepped stepped = (CompiledEmitter.Stepped) emitter.storing();
        List<Integer> words = new ArrayList<>(emitter.uploaded());
        IntStream.range(0, emitter.columns())
                .filter(column -> !emitter.uploaded().contains(column))
                .forEach(words::add);

        GlslWriter writer = new GlslWriter(emitter.definition().name(), column -> "sd_columns[" + column + "]");
        writer.function("void sd_load()");
        for (int column = 0; column < emitter.columns(); column++) {
            writer.statement(
                    "sd_columns[" + column + "] = intBitsToFloat(sd_read(" + (words.indexOf(column) + 1) + "))");
        }
        for (int first : emitter.points()) {
            IntStream.range(0, 3)
                    .forEach(axis -> writer.statement("sd_columns[" + (first + axis) + "] += sd_shift[" + axis + "]"));
        }
        writer.function("void sd_store()");
        for (int word = 0; word < words.size(); word++) {
            writer.statement("sd_write(" + (word + 1) + ", floatBitsToInt(sd_columns[" + words.get(word) + "]))");
        }
        kernel(writer.function("void sd_bear()"), emitter.birth());
        step(writer.function("bool sd_step()"), stepped.step());
        step(writer.function("bool sd_firstStep()"), stepped.firstStep());
        List<String> position = kernel(writer.function("vec3 sd_locate()"), stepped.position());
        writer.statement("return " + vector(position, 0));

        List<Integer> children = new ArrayList<>();
        for (Trigger trigger : Trigger.values()) {
            writer.function("void sd_on" + trigger + "()");
            emitter.events().stream()
                    .filter(event -> event.trigger() == trigger)
                    .forEach(event -> event(writer, event, children));
        }
        return new ComputeCode(writer.finish(), List.copyOf(words), List.copyOf(children));
    }

    /** The words of a particle: its owner, its columns, its id and its tag. */
    public int width() {
        return words.size() + 3;
    }

    /** Works out everything before it writes any column, and returns the names of the results. */
    private static List<String> kernel(GlslWriter writer, Kernel kernel) {
        List<String> results = writer.evaluate(kernel.graph().results());
        List<String> values =
                writer.evaluate(List.copyOf(kernel.graph().stores().values()));
        Iterator<String> value = values.iterator();
        kernel.graph()
                .stores()
                .keySet()
                .forEach(column -> writer.statement("sd_columns[" + column + "] = " + value.next()));
        return results;
    }

    private static void step(GlslWriter writer, Kernel kernel) {
        List<String> results = kernel(writer, kernel);
        writer.statement("sd_collides = " + (results.size() > 1 ? results.get(1) + " > 0.5" : "false"));
        writer.statement("return " + results.get(0) + " == 0.0");
    }

    private static void event(GlslWriter writer, Event event, List<Integer> children) {
        List<String> results = kernel(writer, event.kernel());
        String position = vector(results, Event.POSITION);
        if (event.reported()) {
            writer.statement("sd_report(SD_" + event.trigger() + ", " + position + ", " + vector(results, Event.NORMAL)
                    + ", " + results.get(Event.SPEED) + ")");
        }
        for (Children spawn : event.children()) {
            int at = spawn.first();
            String arguments = String.join(", ", results.subList(at, at + Children.INHERITED));
            writer.statement("sd_spawn(" + children.size() + ", " + arguments + ", " + position + ", "
                    + results.get(Event.AGO) + ")");
            for (int i = 0; i < spawn.inherited().size(); i++) {
                writer.statement(
                        "sd_give(" + spawn.inherited().get(i) + ", " + results.get(at + Children.INHERITED + i) + ")");
            }
            children.add(spawn.emitter());
        }
    }

    private static String vector(List<String> names, int first) {
        return "vec3(" + String.join(", ", names.subList(first, first + 3)) + ")";
    }
}
