package dev.spindrift.demo.cli;

import dev.spindrift.demo.scenes.Repertoire;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The option of every command that says where more plugins are. */
final class PluginOptions {
    @Option(
            names = "--plugins",
            paramLabel = "PATH",
            description = "Also loads the plugins of a jar, a folder of jars, a class folder or a Maven target"
                    + " folder. They are trusted code. Repeat it for more.")
    List<Path> places = new ArrayList<>();

    Repertoire load() {
        return new Repertoire(places, false);
    }
}
