package dev.spindrift.demo.film;

import dev.spindrift.check.Checks;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;

/** Files that are written beside their targets, and replace them only once all are complete. */
public final class Drafts implements AutoCloseable {
    private final Map<Path, Path> targets = new LinkedHashMap<>();

    /** Makes an empty draft now, so that a target that can't be written is refused before any work. */
    public Path of(Path file) {
        Checks.require(!Files.isDirectory(file), "\"%s\" is a folder; name a file in it", file);
        try {
            Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
            Path folder = Objects.requireNonNull(target.getParent());
            Checks.require(
                    Files.isDirectory(folder), "\"%s\": there is no folder \"%s\"; create it first", file, folder);
            Path draft = Files.createFile(folder.resolve("." + UUID.randomUUID() + ".tmp"));
            // Ctrl+C skips close().
            draft.toFile().deleteOnExit();
            targets.put(draft, target);
            return draft;
        } catch (IOException e) {
            throw new UncheckedIOException("\"" + file + "\" can't be written; check its folder's permissions", e);
        }
    }

    /** Puts each draft in its target's place. */
    public void publish() throws IOException {
        for (Map.Entry<Path, Path> entry : targets.entrySet()) {
            Files.move(entry.getKey(), entry.getValue(), StandardCopyOption.ATOMIC_MOVE);
        }
    }

    /** Deletes those that were not published. */
    @Override
    public void close() throws IOException {
        for (Path draft : targets.keySet()) {
            Files.deleteIfExists(draft);
        }
    }
}
