package dev.spindrift.demo.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.spindrift.asset.Image;
import dev.spindrift.demo.Patience;
import dev.spindrift.demo.Sources;
import dev.spindrift.demo.scenes.Repertoire;
import dev.spindrift.demo.scenes.Scenes;
import dev.spindrift.demo.show.Role;
import dev.spindrift.demo.show.Show;
import dev.spindrift.demo.show.Take;
import dev.spindrift.demo.tweak.Tweaks;
import dev.spindrift.demo.view.View;
import dev.spindrift.effect.Backend;
import dev.spindrift.effect.Effect;
import dev.spindrift.headless.HeadlessContext;
import dev.spindrift.image.Images;
import dev.spindrift.value.Parameter;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SessionTest {
    private static final int SIZE = 64;

    @TempDir
    Path folder;

    private Repertoire repertoire;
    private Session session;
    private Monitor monitor;

    private void open(String name, Path... plugins) {
        HeadlessContext.shared();
        repertoire = new Repertoire(List.of(plugins), plugins.length > 0);
        session = new Session(repertoire, name, new Take(Tweaks.NONE, 1, Backend.AUTO));
        monitor = new Monitor(session);
        monitor.resize(SIZE, SIZE);
    }

    @AfterEach
    void close() {
        monitor.close();
        session.close();
        repertoire.close();
    }

    @Test
    void anEditShowsAndABrokenOneLeavesTheLastGoodVersionEvenAfterARestart() throws Exception {
        Path card = Sources.cardPlugin(folder);
        open("card", card);
        Sources.paintCard(card, "0.0, 1.0, 0.0");
        Patience.until("it is green", () -> {
            session.refresh();
            return middle(1) > 0.7 && middle(0) < 0.3;
        });
        Sources.paintCard(card, "oops");
        Patience.until("it complains", () -> {
            session.refresh();
            return session.problem().orElse("").contains("card.glsl:1");
        });
        session.seek(0);
        assertThat(middle(1)).isGreaterThan(0.7f);
        Sources.paintCard(card, "0.0, 0.0, 1.0");
        Patience.until("it is mended", () -> {
            session.refresh();
            return session.problem().isEmpty() && middle(2) > 0.7;
        });
    }

    @Test
    void steppingBackGivesTheEarlierPicture() {
        open("shockwave");
        Clock clock = new Clock(session);
        clock.step(15);
        ByteBuffer earlier = monitor.capture().pixels();
        clock.step(5);
        clock.tick(0.1f);
        assertThat(monitor.capture().pixels()).isNotEqualTo(earlier);
        clock.step(-5);
        assertThat(monitor.capture().pixels()).isEqualTo(earlier);
        clock.toggle();
        clock.setSpeed(0.5f);
        clock.tick(0.1f);
        assertThat(session.show().time()).isCloseTo(0.3, within(1e-6));
    }

    @Test
    void aValueThatBreaksARuleIsRefusedAndAGoodOneOutlastsAReplay() {
        open("fog");
        Parameter start = role().effect().parameter("start", Parameter.class);
        session.tune(role(), start, new float[] {3});
        assertThat(session.problem().orElseThrow()).contains("start must be below end");
        assertThat(session.java()).doesNotContain("start");
        session.tune(role(), start, new float[] {1.5f});
        session.settle();
        assertThat(session.problem()).isEmpty();
        assertThat(role().value(start)).containsExactly(1.5f);
        assertThat(session.java()).contains("\"start\"", "1.5f");
    }

    @Test
    void aDroppedImageIsTheBackdropAndAnyOtherFileIsRefused() throws IOException {
        open("shockwave");
        Path file = folder.resolve("back drop.png");
        Images.writePng(Image.ofBytes(1, 1, new byte[] {0, (byte) 255, 0, (byte) 255}), file);
        session.setBackdrop(file);
        session.setBackdrop(Files.writeString(folder.resolve("notes.txt"), "words"));
        assertThat(session.problem().orElseThrow()).contains("notes.txt");
        Image frame = monitor.capture();
        assertThat(List.of(frame.get(0, 0, 0), frame.get(0, 0, 1))).containsExactly(0f, 1f);
    }

    @Test
    void offsetsAreOppositeHuesOnOppositeSidesOfAWave() {
        open("shockwave");
        session.seek(0.3);
        view(View.Kind.OFFSETS);
        Image frame = monitor.capture();
        int reddest = IntStream.range(SIZE / 2, SIZE)
                .boxed()
                .max(Comparator.comparing(x -> frame.get(x, SIZE / 2, 0)))
                .orElseThrow();
        assertThat(frame.get(reddest, SIZE / 2, 0)).isGreaterThan(0.7f);
        assertThat(frame.get(SIZE - 1 - reddest, SIZE / 2, 0)).isLessThan(0.1f);
        assertThat(frame.get(SIZE - 1 - reddest, SIZE / 2, 2)).isGreaterThan(0.4f);
        assertThat(frame.get(1, 1, 2)).isLessThan(0.1f);
    }

    @Test
    void overdrawAndAStreamAreWhiteJustAtTheirRange() {
        open("shockwave");
        session.seek(0.3);
        for (Map.Entry<View.Kind, Float> known :
                Map.of(View.Kind.OVERDRAW, 1f, View.Kind.STREAM, 0.5f).entrySet()) {
            // The wave is one layer, and half way through its life.
            view(known.getKey());
            monitor.setRange(known.getValue());
            assertThat(middle(2)).as("%s", known).isGreaterThan(0.95f);
            monitor.setRange(1.25f * known.getValue());
            assertThat(middle(2)).as("%s", known).isLessThan(0.5f);
        }
    }

    @Test
    void everyEffectOfEverySceneCanBeDressedForEveryViewWithAllItsParameters() {
        open("fog");
        Stream<Effect> ofScenes = Scenes.ALL.stream().flatMap(scene -> Show.cast(scene, Tweaks.NONE).stream());
        Stream.concat(ofScenes, repertoire.effects().stream()).forEach(effect -> {
            for (View.Kind kind : View.Kind.values()) {
                assertThat(new View(kind, "speed").dress(effect).parameters()).containsAll(effect.parameters());
            }
        });
    }

    @Test
    void aScreenshotNeverReplacesAFile() throws IOException {
        open("fog");
        Path old = Files.writeString(folder.resolve("fog-001.png"), "old");
        Path saved = Screenshots.save(monitor.capture(), folder, "fog");
        assertThat(saved).hasFileName("fog-002.png");
        assertThat(ImageIO.read(saved.toFile()).getWidth()).isEqualTo(SIZE);
        assertThat(old).hasContent("old");
    }

    private Role role() {
        return session.show().roles().get(0);
    }

    private void view(View.Kind kind) {
        session.change(session.take().as(new View(kind, "life")));
    }

    private float middle(int channel) {
        return monitor.capture().get(SIZE / 2, SIZE / 2, channel);
    }
}
