package dev.spindrift.demo.cli;

import dev.spindrift.asset.Image;
import dev.spindrift.check.Checks;
import dev.spindrift.image.Images;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A folder that pictures are saved to, with a line of output for each. */
final class Album {
    private final Path folder;
    private final PrintWriter out;

    /** Makes the folder if it is not there. */
    Album(Path folder, PrintWriter out) {
        Checks.require(
                Files.isDirectory(folder) || !Files.exists(folder),
                "\"%s\" is a file; name a folder with --dir",
                folder);
        try {
            this.folder = (Files.isDirectory(folder) ? folder : Files.createDirectories(folder)).toAbsolutePath();
        } catch (IOException e) {
            throw new UncheckedIOException("folder \"" + folder + "\" can't be made; name another with --dir", e);
        }
        this.out = out;
    }

    void save(String name, Image image) {
        Path file = folder.resolve(name + ".png");
        Images.writePng(image, file);
        out.println(file);
    }
}
