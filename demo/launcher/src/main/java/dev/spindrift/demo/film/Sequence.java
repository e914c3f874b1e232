package dev.spindrift.demo.film;

import dev.spindrift.asset.Image;
import dev.spindrift.check.Checks;
import dev.spindrift.image.Images;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Locale;
import java.util.Queue;

/** A PNG for each frame. */
public final class Sequence implements Reel {
    private final Queue<Path> files = new ArrayDeque<>();

    /** For {@code wave.png}, the files are {@code wave-0000.png} and on. */
    public Sequence(int frames, Path out, Drafts drafts) {
        Checks.require(!Files.isDirectory(out), "\"%s\" is a folder; name a file in it", out);
        String stem = String.valueOf(out.getFileName()).replaceFirst("(?i)\\.png$", "");
        for (int i = 0; i < frames; i++) {
            files.add(drafts.of(out.resolveSibling(String.format(Locale.ROOT, "%s-%04d.png", stem, i))));
        }
    }

    @Override
    public void add(Image frame) {
        Images.writePng(frame, files.remove());
    }
}
