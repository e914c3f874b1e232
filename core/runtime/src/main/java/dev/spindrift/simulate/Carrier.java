package dev.spindrift.simulate;

import dev.spindrift.compile.Row;
import dev.spindrift.effect.Effect;
import dev.spindrift.value.ArrayParameter;
import dev.spindrift.value.NumberParameter;
import dev.spindrift.value.Parameter;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Carries what the game has set on an instance over to another definition. */
final class Carrier {
    private Carrier() {}

    /** An effect's parameter of the same name, kind and size as another; null if it has none. */
    static @Nullable Parameter namesake(Parameter other, Effect effect) {
        List<Parameter> parameters = effect.parameters();
        Parameter found = null;
        for (int i = 0; i < parameters.size(); i++) {
            Parameter own = parameters.get(i);
            boolean alike = own.getClass() == other.getClass()
                    && own.name().equals(other.name())
                    && capacity(own) == capacity(other);
            found = own == other || (alike && found == null) ? own : found;
        }
        return found;
    }

    private static int capacity(Parameter parameter) {
        return parameter instanceof ArrayParameter array ? array.capacity() : 1;
    }

    /** A value, held to its parameter's range. */
    static float fit(@Nullable Parameter parameter, float value) {
        return parameter instanceof NumberParameter number
                ? Math.max(number.lowest(), Math.min(number.highest(), value))
                : value;
    }

    /** A parameter that was left at its default takes the new default, so that an edit of that shows. */
    static void carry(Run from, Effect old, Run to, Effect replacement) {
        to.aimLike(from);
        to.stoppedAt = from.stoppedAt;
        to.set(Row.LAYERED, from.get(Row.LAYERED));
        to.set(Row.LAYER, from.get(Row.LAYER));
        for (Parameter parameter : old.parameters()) {
            Parameter heir = namesake(parameter, replacement);
            int slot = from.population.compiled.rows().slot(parameter);
            int size = parameter.initialComponents().length;
            if (heir != null
                    && IntStream.range(slot, slot + size)
                            .anyMatch(i -> from.get(i) != from.population.rows.get(Rows.NOBODY, i))) {
                int heirSlot = to.population.compiled.rows().slot(heir);
                IntStream.range(0, size).forEach(i -> to.set(heirSlot + i, fit(heir, from.get(slot + i))));
            }
        }
    }
}
