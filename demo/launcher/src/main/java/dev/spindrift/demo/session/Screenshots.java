package dev.spindrift.demo.session;

import dev.spindrift.asset.Image;
import dev.spindrift.image.Images;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Saves pictures under names that are not taken. */
public final class Screenshots {
    private Screenshots() {}

    /** Saves one as the first free {@code name-001.png} and on, making the folder if need be, and returns the file. */
    public static Path save(Image image, Path folder, String name) {
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            String stem = name.replaceAll("[^\\w-]", "_");
            for (int number = 1; ; number++) {
                Path file = folder.resolve(String.format(Locale.ROOT, "%s-%03d.png", stem, number));
                // Making the file claims its name, even against another window.
                if (file.toFile().createNewFile()) {
                    Images.writePng(image, file);
                    return file.toAbsolutePath();
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "a screenshot can't be saved in \"" + folder + "\"; name another folder with --dir", e);
        }
    }
}
