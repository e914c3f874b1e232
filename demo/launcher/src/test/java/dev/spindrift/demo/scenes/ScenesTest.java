package dev.spindrift.demo.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spindrift.ParticleSystem;
import dev.spindrift.asset.Image;
import dev.spindrift.demo.show.Scene;
import dev.spindrift.demo.show.Shoot;
import dev.spindrift.demo.show.Size;
import dev.spindrift.demo.show.Take;
import dev.spindrift.demo.tweak.Tweaks;
import dev.spindrift.effect.Backend;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class ScenesTest {
    private static final Size SMALL = new Size(96, 54);

    static Stream<Named<Scene>> scenes() {
        return Scenes.ALL.stream().map(scene -> Named.of(scene.name(), scene));
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void aSceneIsStillPlayingAfterAWeekAndTakesClicks(Scene scene) {
        try (Shoot shoot = shoot(7 * 24 * 3600 + scene.moment(), scene, Tweaks.NONE)) {
            assertThat(shoot.show().system().statistics().live()).isPositive();
            shoot.show().click(new Vector3f(1, 0, 1));
            for (int step = 0; step < 40; step++) {
                shoot.show().advance(0.25);
            }
            assertThat(shoot.show().system().statistics().instances()).isLessThan(100);
            assertThat(shoot.show().system().statistics().dropped()).isZero();
        }
    }

    @Test
    void skippingTheEarlySecondsChangesNothingThatIsSeen() {
        try (Shoot skipped = shoot(13, Blast.SCENE, Tweaks.NONE);
                Shoot played = shoot(9, Blast.SCENE, Tweaks.NONE)) {
            for (int step = 0; step < 240; step++) {
                played.show().advance(1 / 60.0);
            }
            assertThat(changedPixels(played, skipped)).isZero();
        }
    }

    @Test
    void aTweakWinsOverTheScenesOwnValue() {
        Tweaks none = Tweaks.parse(List.of("count=0"));
        try (Shoot usual = shoot(0.1, Prairie.SCENE, Tweaks.NONE);
                Shoot bare = shoot(0.1, Prairie.SCENE, none)) {
            assertThat(usual.show().system().statistics().live()).isGreaterThan(50_000);
            assertThat(bare.show().system().statistics().live()).isLessThan(1000);
        }
    }

    @Test
    void aClickSetsOffABlastThatIsSeen() {
        try (Shoot quiet = shoot(3.6, Blast.SCENE, Tweaks.NONE);
                Shoot clicked = shoot(3.6, Blast.SCENE, Tweaks.NONE)) {
            clicked.show().click(new Vector3f());
            quiet.show().advance(0.2);
            clicked.show().advance(0.2);
            assertThat(changedPixels(quiet, clicked)).isGreaterThan(500);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"CPU", "GPU"})
    void theGalaxyHasTheStarsThatWereAskedForOnEitherBackEnd(Backend backend) {
        Take take = new Take(Tweaks.parse(List.of("count=5000")), 1, backend);
        try (Shoot shoot = new Shoot(0, Galaxy.SCENE, take, SMALL)) {
            Image frame = shoot.frame();
            // The GPU's counts come a frame or two late.
            shoot.frame();
            shoot.frame();
            assertThat(frame.get(48, 29, 0)).isGreaterThan(0.7f);
            assertThat(frame.get(2, 2, 0)).isLessThan(0.2f);
            ParticleSystem.EmitterStatistics stars =
                    shoot.show().system().statistics().emitters().get(0);
            assertThat(stars.backend()).isEqualTo(backend);
            assertThat(stars.live()).isBetween(4950, 5050);
        }
    }

    private static Shoot shoot(double time, Scene scene, Tweaks tweaks) {
        return new Shoot(time, scene, new Take(tweaks, 1, Backend.AUTO), SMALL);
    }

    private static long changedPixels(Shoot one, Shoot other) {
        Image a = one.frame();
        Image b = other.frame();
        return IntStream.range(0, a.width() * a.height())
                .filter(i -> Math.abs(a.get(i % a.width(), i / a.width(), 0) - b.get(i % a.width(), i / a.width(), 0))
                        > 0.05)
                .count();
    }
}
