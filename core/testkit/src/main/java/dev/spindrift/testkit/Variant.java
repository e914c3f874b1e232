package dev.spindrift.testkit;

import dev.spindrift.effect.Effect;
import dev.spindrift.effect.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** An effect with some options changed, and words that say which. */
record Variant(String words, Effect effect, int changes) {
    /** With more combinations than this, options are changed only in pairs. */
    private static final int MOST = 256;

    /** An effect in every combination of its choices and toggles that it accepts. */
    static List<Variant> of(Effect effect) {
        double combinations = effect.options().stream()
                .mapToDouble(option -> 1 + others(option).size())
                .reduce(1, (a, b) -> a * b);
        List<Variant> all = new ArrayList<>(List.of(new Variant(effect.toString(), effect, 0)));
        for (Option<?> option : effect.options()) {
            all.addAll(all.stream()
                    .filter(variant -> combinations <= MOST || variant.changes < 2)
                    .flatMap(variant -> variant.varied(option))
                    .toList());
        }
        return all;
    }

    private static <T> List<T> others(Option<T> option) {
        Stream<?> values = option.type().isEnum()
                ? Stream.of(option.type().getEnumConstants())
                : Stream.of(true, false).filter(option.type()::isInstance);
        return values.map(option.type()::cast)
                .filter(value -> !value.equals(option.initial()))
                .toList();
    }

    private <T> Stream<Variant> varied(Option<T> option) {
        return others(option).stream().flatMap(value -> {
            try {
                return Stream.of(new Variant(
                        words + ", " + option.name() + " = " + value, effect.with(option, value), changes + 1));
            } catch (IllegalArgumentException refused) {
                return Stream.empty();
            }
        });
    }
}
