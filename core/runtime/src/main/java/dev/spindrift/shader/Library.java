package dev.spindrift.shader;

import dev.spindrift.asset.Glsl;
import dev.spindrift.asset.Resources;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Core's own GLSL files. */
final class Library {
    private static final Map<String, Glsl> FILES = new ConcurrentHashMap<>();

    private Library() {}

    static Glsl file(String name) {
        return FILES.computeIfAbsent(name, Resources.of(Library.class)::glsl);
    }

    /** A file with a checked identifier in place of each dollar sign. */
    static Glsl template(String name, String identifier) {
        return new Glsl(name, file(name).text().replace("$", identifier));
    }
}
