package dev.spindrift.effect;

import dev.spindrift.asset.Texture;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The values of an effect's options. */
public final class Options {
    private final List<Option<?>> declared;
    private final Map<Option<?>, Object> changed;

    Options(List<Option<?>> declared, Map<Option<?>, Object> changed) {
        this.declared = List.copyOf(declared);
        this.changed = Map.copyOf(changed);
    }

    /** The value of an option: its default, unless it has been changed. */
    public <T> T get(Option<T> option) {
        return option.type().cast(changed.getOrDefault(option, option.initial()));
    }

    List<Option<?>> declared() {
        return declared;
    }

    Options withChangesOf(Options other) {
        Map<Option<?>, Object> all = new HashMap<>(changed);
        other.changed.forEach((theirs, value) -> declared.stream()
                .filter(own -> own.name().equals(theirs.name()))
                .forEach(own -> as(own.type(), value).ifPresent(same -> all.put(own, same))));
        return new Options(declared, all);
    }

    /** An enum that has been loaded again is another type, with constants of the same names. */
    private static Optional<?> as(Class<?> type, Object value) {
        if (type.isEnum() && value instanceof Enum<?> constant) {
            return Stream.of(type.getEnumConstants())
                    .filter(own -> ((Enum<?>) own).name().equals(constant.name()))
                    .findFirst();
        }
        return Optional.of(value).filter(type::isInstance);
    }

    <T> Options with(Option<T> option, T value) {
        Map<Option<?>, Object> all = new HashMap<>(changed);
        all.put(
                option,
                value instanceof Texture given && option.initial() instanceof Texture usual
                        ? given.inPlaceOf(usual)
                        : value);
        return new Options(declared, all);
    }
}
