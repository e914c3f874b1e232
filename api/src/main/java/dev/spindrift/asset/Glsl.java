package dev.spindrift.asset;

import java.util.List;

/**
 * GLSL 3.30 functions, with no {@code #version} line.
 *
 * @param name what errors call the file
 * @param text its contents
 * @param libraries the files that come before it, whose functions it may call
 */
public record Glsl(String name, String text, List<Glsl> libraries) {
    /** Copies the libraries. */
    public Glsl {
        libraries = List.copyOf(libraries);
    }

    /** A file that stands alone. */
    public Glsl(String name, String text) {
        this(name, text, List.of());
    }

    /** The same file, coming after these. Errors still name each file's own line. */
    public Glsl using(Glsl... files) {
        return new Glsl(name, text, List.of(files));
    }
}
