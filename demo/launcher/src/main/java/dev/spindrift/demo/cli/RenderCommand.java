package dev.spindrift.demo.cli;

import dev.spindrift.asset.Image;
import dev.spindrift.check.Checks;
import dev.spindrift.demo.scenes.Scenes;
import dev.spindrift.demo.show.Scene;
import dev.spindrift.demo.show.Shoot;
import dev.spindrift.demo.show.Show;
import dev.spindrift.demo.show.Size;
import dev.spindrift.demo.show.Take;
import dev.spindrift.demo.tweak.Numbers;
import dev.spindrift.image.Images;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Saves one frame. */
@Command(
        name = "render",
        description = "Saves one frame as a PNG, with no display.",
        sortOptions = false,
        sortSynopsis = false)
final class RenderCommand implements Runnable {
    @Parameters(paramLabel = "NAME", description = "An effect or a scene.")
    String name = "";

    @Option(
            names = {"-o", "--out"},
            required = true,
            paramLabel = "F.png",
            description = "The file to write.")
    Path out = Path.of("");

    @Option(names = "--time", paramLabel = "S", description = "Seconds since the start. Default: a good moment.")
    @Nullable
    String time;

    @Option(names = "--size", paramLabel = "WxH", description = "Default: the background's, or else 1280x720.")
    @Nullable
    String size;

    @Option(
            names = "--background",
            paramLabel = "IMAGE",
            description = "Plays an effect over this PNG or JPEG, with nothing else.")
    @Nullable
    Path background;

    @Mixin
    PlayOptions play = new PlayOptions();

    @Override
    public void run() {
        Take take = play.take();
        Image image = background == null ? null : Images.read(background);
        Size frame = frame(image);
        Scene scene = Repertoire.find(name, take.tweaks(), solo -> image == null ? solo.once() : solo.over(image));
        Checks.require(
                image == null || !Scenes.ALL.contains(scene),
                "--background is for effects, and \"%s\" is a scene with its own backdrop; `list` names the effects",
                scene.name());
        try (Shoot shoot = new Shoot(seconds(scene), scene, take, frame)) {
            Images.writePng(shoot.frame(), out);
        }
    }

    private Size frame(@Nullable Image image) {
        if (size != null) {
            return Size.parse(size);
        }
        return image == null ? Size.USUAL : new Size(image.width(), image.height());
    }

    private double seconds(Scene scene) {
        double seconds = time == null ? scene.moment() : Numbers.one("--time", time);
        Checks.require(
                seconds >= 0 && seconds <= Show.LATEST,
                "--time must be from 0 to %.0f s, got %s",
                Show.LATEST,
                seconds);
        return seconds;
    }
}
