package dev.spindrift.benchmarks;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Finds rows by the names that the user typed. */
final class Names {
    private Names() {}

    static <T> T find(String kind, String typed, List<T> rows, Function<T, String> name) {
        return rows.stream()
                .filter(row -> name.apply(row).equalsIgnoreCase(typed.strip()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("there is no " + kind + " \"" + typed
                        + "\"; choose from " + rows.stream().map(name).collect(Collectors.joining(", "))));
    }

    /** The rows that were named, or all of them if none was. */
    static <T> List<T> select(String kind, List<String> typed, List<T> rows, Function<T, String> name) {
        return typed.isEmpty()
                ? rows
                : typed.stream().map(one -> find(kind, one, rows, name)).toList();
    }
}
