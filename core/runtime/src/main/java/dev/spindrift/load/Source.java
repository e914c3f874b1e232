package dev.spindrift.load;

import dev.spindrift.plugin.EffectPlugin;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * A jar or a class folder, with one class loader for the plugins in it.
 *
 * @param path the jar or the folder, absolute
 * @param edits a folder whose shaders and pictures stand in for their built copies
 */
public record Source(Path path, @Nullable Path edits) {
    static final String SERVICES = "META-INF/services/" + EffectPlugin.class.getName();

    private static final Pattern ASSET = Pattern.compile("(?i).*\\.(glsl|vert|frag|png|jpe?g)");
    private static final Pattern JAR = Pattern.compile("(?i)[^.].*(?<!-sources)\\.jar");

    /**
     * What the named paths hold now, each source once.
     *
     * @param withEdits whether a Maven project's assets are taken from {@code src/main/resources}
     */
    public static List<Source> in(List<Path> named, boolean withEdits) {
        return named.stream()
                .flatMap(path -> in(path).stream())
                .distinct()
                .map(path -> new Source(path, withEdits ? resourcesOf(path) : null))
                .toList();
    }

    /** A folder with nothing to load is a source too, so that it is reported. */
    private static List<Path> in(Path named) {
        if (!Files.isDirectory(named) || Files.exists(named.resolve(SERVICES))) {
            return Files.exists(named) ? List.of(named) : List.of();
        }
        // Maven makes the jar from the classes, so they are never the older of the two.
        Path classes = named.resolve("classes");
        if (Files.exists(classes.resolve(SERVICES))) {
            return List.of(classes);
        }
        try (Stream<Path> files = Files.list(named)) {
            List<Path> jars = files.filter(
                            file -> JAR.matcher(file.getFileName().toString()).matches())
                    .sorted()
                    .toList();
            return jars.isEmpty() ? List.of(named) : jars;
        } catch (IOException | UncheckedIOException e) {
            return List.of(named);
        }
    }

    private static @Nullable Path resourcesOf(Path classes) {
        return classes.endsWith("target/classes")
                ? classes.resolve("../../src/main/resources").normalize()
                : null;
    }

    /** The files that it is read from, by their names as resources. */
    public Map<String, Path> files() throws IOException {
        if (!Files.isDirectory(path)) {
            return Map.of("", path);
        }
        Map<String, Path> found = new TreeMap<>();
        if (Files.exists(path.resolve(SERVICES))) {
            try (Stream<Path> files = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
                files.filter(Files::isRegularFile).forEach(file -> found.put(nameOf(file), file));
            } catch (UncheckedIOException e) {
                throw e.getCause();
            }
        }
        found.replaceAll(this::edited);
        return found;
    }

    private String nameOf(Path file) {
        return path.relativize(file).toString().replace(path.getFileSystem().getSeparator(), "/");
    }

    private Path edited(String name, Path built) {
        return edits != null && ASSET.matcher(name).matches() && Files.isRegularFile(edits.resolve(name))
                ? edits.resolve(name)
                : built;
    }

    /** Reads all of it into memory, so that no file stays open and none can change under its classes. */
    public Contents read() {
        try {
            return new Contents(path, Files.isDirectory(path) ? readFolder() : readJar(), null);
        } catch (IOException | SecurityException e) {
            return new Contents(path, Map.of(), "it can't be read as a jar or a class folder (" + e + ")");
        }
    }

    private Map<String, byte[]> readFolder() throws IOException {
        Map<String, byte[]> entries = new HashMap<>();
        for (Map.Entry<String, Path> file : files().entrySet()) {
            entries.put(file.getKey(), Files.readAllBytes(file.getValue()));
        }
        return entries;
    }

    private Map<String, byte[]> readJar() throws IOException {
        Map<String, byte[]> entries = new HashMap<>();
        try (JarFile jar = new JarFile(path.toFile(), false, ZipFile.OPEN_READ, Runtime.version())) {
            if (jar.getEntry(SERVICES) != null) {
                for (JarEntry entry : jar.versionedStream().toList()) {
                    entries.put(entry.getName(), jar.getInputStream(entry).readAllBytes());
                }
            }
        }
        return entries;
    }
}
