package dev.spindrift.asset;

import dev.spindrift.check.Checks;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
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

    /** A UTF-8 file, which is read now. */
    public static Glsl file(Path path) {
        Checks.require(Files.isRegularFile(path), "shader \"%s\": there is no such file", path);
        try {
            return new Glsl(path.toString(), new String(Files.readAllBytes(path), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException("shader \"" + path + "\" can't be read: " + e, e);
        }
    }

    /** The same file, coming after these. Errors still name each file's own line. */
    public Glsl using(Glsl... files) {
        return new Glsl(name, text, List.of(files));
    }
}
