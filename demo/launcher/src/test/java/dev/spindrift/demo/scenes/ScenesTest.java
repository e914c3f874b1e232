package dev.spindrift.demo.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spindrift.asset.Image;
import dev.spindrift.demo.show.Projector;
import dev.spindrift.demo.show.Scene;
import dev.spindrift.demo.show.Show;
import dev.spindrift.demo.show.Size;
import dev.spindrift.demo.tweak.Tweaks;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ScenesTest {
    private static final Size SMALL = new Size(96, 54);

    static Stream<Named<Scene>> scenes() {
        return Scenes.ALL.stream().map(scene -> Named.of(scene.name(), scene));
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void aSceneIsStillPlayingAfterAWeekAndTakesClicks(Scene scene) {
        try (Show show = Show.at(7 * 24 * 3600 + scene.moment(), scene, Tweaks.NONE, 1)) {
            assertThat(show.system().statistics().live()).isPositive();
            show.click(new Vector3f(1, 0, 1));
            for (int step = 0; step < 40; step++) {
                show.advance(0.25);
            }
            assertThat(show.system().statistics().instances()).isLessThan(100);
            assertThat(show.system().statistics().dropped()).isZero();
        }
    }

    @Test
    void skippingTheEarlySecondsChangesNothingThatIsSeen() {
        try (Show skipped = Show.at(13, Blast.SCENE, Tweaks.NONE, 1);
                Show played = Show.at(9, Blast.SCENE, Tweaks.NONE, 1)) {
            for (int step = 0; step < 240; step++) {
                played.advance(1 / 60.0);
            }
            assertThat(changedPixels(played, skipped)).isZero();
        }
    }

    @Test
    void aTweakWinsOverTheScenesOwnValue() {
        Tweaks none = Tweaks.parse(List.of("count=0"));
        try (Show usual = Show.at(0.1, Prairie.SCENE, Tweaks.NONE, 1);
                Show bare = Show.at(0.1, Prairie.SCENE, none, 1)) {
            assertThat(usual.system().statistics().live()).isGreaterThan(50_000);
            assertThat(bare.system().statistics().live()).isLessThan(1000);
        }
    }

    @Test
    void aClickSetsOffABlastThatIsSeen() {
        try (Show quiet = Show.at(3.6, Blast.SCENE, Tweaks.NONE, 1);
                Show clicked = Show.at(3.6, Blast.SCENE, Tweaks.NONE, 1)) {
            clicked.click(new Vector3f());
            quiet.advance(0.2);
            clicked.advance(0.2);
            assertThat(changedPixels(quiet, clicked)).isGreaterThan(500);
        }
    }

    private static long changedPixels(Show one, Show other) {
        Image a = Projector.still(one, SMALL);
        Image b = Projector.still(other, SMALL);
        return IntStream.range(0, a.width() * a.height())
                .filter(i -> Math.abs(a.get(i % a.width(), i / a.width(), 0) - b.get(i % a.width(), i / a.width(), 0))
                        > 0.05)
                .count();
    }
}
