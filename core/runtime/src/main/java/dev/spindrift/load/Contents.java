package dev.spindrift.load;

import dev.spindrift.check.Checks;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a {@link Source} held when it was read. */
public final class Contents {
    private final Path path;
    private final Map<String, byte[]> entries;
    private final @Nullable String problem;

    Contents(Path path, Map<String, byte[]> entries, @Nullable String problem) {
        this.path = path;
        this.entries = entries;
        this.problem = problem;
    }

    public Path path() {
        return path;
    }

    byte @Nullable [] entry(String name) {
        return entries.get(name);
    }

    /** The names of its plugins' classes; it throws if there are none. */
    List<String> providers() {
        if (problem != null) {
            throw new IllegalArgumentException(problem);
        }
        List<String> names = new String(entries.getOrDefault(Source.SERVICES, new byte[0]), StandardCharsets.UTF_8)
                .lines()
                .map(line -> line.replaceAll("#.*|\\uFEFF", "").strip())
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
        Checks.require(
                !names.isEmpty(),
                "it lists no plugin in %s; name a plugin's jar, a folder of jars, or a built project's target folder",
                Source.SERVICES);
        return names;
    }
}
