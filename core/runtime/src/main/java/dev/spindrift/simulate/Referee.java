package dev.spindrift.simulate;

import dev.spindrift.value.Parameter;
import dev.spindrift.value.Rule;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Holds an effect's instances to its rules. Each instance remembers the last values that kept to all of them. */
final class Referee {
    private static final float[] NOTHING = {};

    private final Population population;
    private final List<Rule> rules;
    /** The slots of all the parameters that the rules read, in rising order. */
    private final int[] slots;

    private final Rule.Reading reading = this::read;
    private int row;

    Referee(Population population, List<Rule> rules) {
        this.population = population;
        this.rules = rules;
        slots = rules.stream().flatMapToInt(this::slotsOf).distinct().sorted().toArray();
    }

    /** The last good values of a new instance. */
    float[] defaults() {
        return slots.length == 0 ? NOTHING : remember(Rows.NOBODY, new float[slots.length]);
    }

    void check() {
        for (int i = 0; slots.length > 0 && i < population.runs.size(); i++) {
            Run run = population.runs.get(i);
            if (run.alive) {
                row = run.row;
                // Taking back one rule's parameters can break another rule that shares some of them.
                for (Rule rule = broken(); rule != null; rule = broken()) {
                    takeBack(run, rule);
                }
                remember(row, run.playback.lastGood);
            }
        }
    }

    /**
     * Puts back the defaults of what the rules read, with no error, if an instance has inherited values that break one.
     */
    void admit(Run run) {
        row = run.row;
        if (broken() != null) {
            Arrays.stream(slots).forEach(slot -> run.set(slot, population.rows.get(Rows.NOBODY, slot)));
        }
    }

    private @Nullable Rule broken() {
        for (int i = 0; i < rules.size(); i++) {
            if (!rules.get(i).holds(reading)) {
                return rules.get(i);
            }
        }
        return null;
    }

    private void takeBack(Run run, Rule rule) {
        population.workspace.fail(new IllegalArgumentException("effect \"" + population.compiled.name() + "\": "
                + rule.complaint(reading)
                + "; the last good values are kept, so set all that must change before the next update or render"));
        slotsOf(rule).forEach(slot -> run.set(slot, run.playback.lastGood[Arrays.binarySearch(slots, slot)]));
        run.stale = true;
        population.hasStale = true;
    }

    private float[] remember(int from, float[] values) {
        for (int i = 0; i < slots.length; i++) {
            values[i] = population.rows.get(from, slots[i]);
        }
        return values;
    }

    private float read(Parameter parameter, int component) {
        return population.rows.get(row, population.compiled.rows().slot(parameter) + component);
    }

    private IntStream slotsOf(Rule rule) {
        return rule.parameters().stream().flatMapToInt(parameter -> {
            int first = population.compiled.rows().slot(parameter);
            return IntStream.range(first, first + parameter.initialComponents().length);
        });
    }
}
