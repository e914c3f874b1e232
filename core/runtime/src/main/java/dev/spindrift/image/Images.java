package dev.spindrift.image;

import dev.spindrift.asset.Image;
import dev.spindrift.check.Checks;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Reads PNG and JPEG files, and writes PNG. It neither changes nor depends on stb's flip flags. */
public final class Images {
    private Images() {}

    /** Decodes a file's contents; errors call it by the name. A 16-bit PNG gives a float image. */
    public static Image decode(String name, byte[] contents) {
        return Decoder.decode(name, contents);
    }

    /** Reads and decodes a file. */
    public static Image read(Path path) {
        Checks.require(Files.isRegularFile(path), "image \"%s\": there is no such file; check the path", path);
        try {
            long size = Files.size(path);
            Checks.require(
                    size <= Decoder.MAX_BYTES,
                    "image \"%s\": the file must be at most 1 GiB, got %d bytes; scale it down",
                    path,
                    size);
            Checks.fitsHeap("the file of image \"" + path + "\"", size);
            return decode(path.toString(), Files.readAllBytes(path));
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "image \"" + path + "\" can't be read (" + e + "); check its permissions", e);
        }
    }

    /** Saves 8-bit RGBA, with floats held to 0..1. A file that is there is replaced whole, or not at all. */
    public static void writePng(Image image, Path path) {
        Checks.require(!Files.isDirectory(path), "image \"%s\": that is a folder; name a file in it", path);
        Path folder = path.toAbsolutePath().resolveSibling("").toAbsolutePath();
        Checks.require(
                Files.isDirectory(folder), "image \"%s\": there is no folder \"%s\"; create it first", path, folder);
        try {
            replace(Files.exists(path) ? path.toRealPath() : path, Encoder.png(image));
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "image \"" + path + "\" can't be written (" + e + "); check its name, permissions and free space",
                    e);
        }
    }

    private static void replace(Path target, byte[] contents) throws IOException {
        // Files.createTempFile would leave the result readable by its owner alone.
        Path draft = target.resolveSibling("." + UUID.randomUUID() + ".tmp");
        try {
            Files.write(draft, contents, StandardOpenOption.CREATE_NEW);
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
