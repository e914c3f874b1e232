package dev.spindrift.demo.cli;

import dev.spindrift.demo.scenes.Scenes;
import dev.spindrift.demo.scenes.Solo;
import dev.spindrift.demo.show.Scene;
import dev.spindrift.demo.show.Screening;
import dev.spindrift.demo.show.Shoot;
import dev.spindrift.demo.show.Show;
import dev.spindrift.demo.show.Size;
import dev.spindrift.demo.show.Take;
import dev.spindrift.demo.tweak.Tweaks;
import dev.spindrift.demo.window.Window;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Opens the window or, with no display, saves a gallery. */
@Command(
        name = "run",
        description = {"Opens a window. With no display, it saves a gallery of PNGs instead.", Viewer.CONTROLS})
final class RunCommand implements Runnable {
    @Parameters(arity = "0..1", paramLabel = "NAME", description = "An effect or a scene. Default: showcase.")
    @Nullable
    String name;

    @Option(names = "--size", paramLabel = "WxH", description = "Default: 1280x720.")
    @Nullable
    String size;

    @Option(names = "--dir", paramLabel = "D", description = "The gallery's folder. Default: ${DEFAULT-VALUE}.")
    Path folder = Path.of("gallery");

    @Mixin
    PlayOptions play = new PlayOptions();

    @Spec
    CommandSpec spec = CommandSpec.create();

    @Override
    public void run() {
        Take take = play.take();
        Size frame = size == null ? Size.USUAL : Size.parse(size);
        Scene first = name == null ? Scenes.ALL.get(0) : Repertoire.find(name, take.tweaks(), Solo::repeating);
        // Wrong tweaks are refused before a window flashes up or a folder is made.
        Show.check(first, take);
        List<Scene> programme = new ArrayList<>(Scenes.ALL);
        if (!programme.contains(first)) {
            programme.add(first);
        }
        Collections.rotate(programme, -programme.indexOf(first));
        Function<Scene, Take> start = scene -> scene.equals(first) ? take : take.with(Tweaks.NONE);
        Window.open("Spindrift", frame.width(), frame.height())
                .ifPresentOrElse(
                        window -> Viewer.run(window, programme, scene -> Screening.at(0, scene, start.apply(scene))),
                        () -> saveGallery(name == null ? programme : List.of(first), start, frame));
    }

    private void saveGallery(List<Scene> scenes, Function<Scene, Take> start, Size frame) {
        PrintWriter out = spec.commandLine().getOut();
        Album album = new Album(folder, out);
        out.println("There is no display, so the pictures go to " + folder.toAbsolutePath());
        for (Scene scene : scenes) {
            try (Shoot shoot = new Shoot(scene.moment(), scene, start.apply(scene), frame)) {
                album.save(scene.name(), shoot.frame());
            }
        }
    }
}
