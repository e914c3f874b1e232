package dev.spindrift.demo.tweak;

import dev.spindrift.check.Checks;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Locale;
import java.util.function.Function;

/**
 * Names as people type them: of things, in any letter case and with or without hyphens or underscores, and of files.
 */
public final class Names {
    private Names() {}

    /** The thing whose name was typed, or an error that suggests the nearest. */
    public static <T> T find(String owner, String kind, String typed, Collection<T> known, Function<T, String> name) {
        return known.stream()
                .filter(candidate -> same(typed, name.apply(candidate)))
                .findFirst()
                .orElseThrow(() -> Checks.unknown(
                        owner, kind, typed, known.stream().map(name).distinct().toList()));
    }

    /** The path that was typed. */
    public static Path path(String typed) {
        try {
            return Path.of(typed);
        } catch (InvalidPathException e) {
            throw new IllegalArgumentException(
                    "path \"" + typed + "\" has characters that this system or locale can't use; rename it, or run with"
                            + " LC_ALL=C.UTF-8",
                    e);
        }
    }

    /** How an enum's constant is typed: {@code after-opaque}. */
    public static String spelling(Object choice) {
        return ((Enum<?>) choice).name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static boolean same(String typed, String name) {
        return plain(typed).equalsIgnoreCase(plain(name));
    }

    private static String plain(String name) {
        return name.strip().replaceAll("[-_]", "");
    }
}
