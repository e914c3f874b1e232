package dev.spindrift.rendering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.spindrift.asset.Image;
import dev.spindrift.effect.Effect;
import dev.spindrift.effect.EmitterBuilder;
import dev.spindrift.effect.Facing;
import dev.spindrift.headless.ColorFormat;
import dev.spindrift.headless.Framebuffer;
import dev.spindrift.material.Blend;
import dev.spindrift.material.MaterialBuilder;
import dev.spindrift.material.Phase;
import dev.spindrift.material.SceneCopy;
import dev.spindrift.value.Color;
import java.util.function.Function;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SceneReadingTest extends PixelTest {
    private static MaterialBuilder replacing(String rgb, SceneCopy copy) {
        return showing(rgb).blend(Blend.ALPHA).sceneCopy(copy);
    }

    private static EmitterBuilder screenEffect(String rgb, Phase phase, SceneCopy copy) {
        return square(replacing(rgb, copy).phase(phase).build()).facing(Facing.SCREEN);
    }

    @ParameterizedTest
    @CsvSource({"PER_PHASE,0.2", "PER_PARTICLE,0.4"})
    void onlyWithACopyForEachParticleDoesTheSecondLensSeeTheFirst(SceneCopy copy, float overlap) {
        Effect lens =
                effect(square(replacing("2.0 * sceneColor(f.screen)", copy).build()));
        play(lens, -0.25f, 0, 0);
        play(lens, 0.25f, 0, 1);
        Image image = draw(plain(0.1f, 0, 0));
        assertColor(image, -0.5f, 0, 0.2f, 0, 0);
        assertColor(image, 0, 0.49f, overlap, 0, 0);
        assertColor(image, 0.5f, 0, 0.2f, 0, 0);
    }

    @Test
    void aLensWithItsOwnCopySeesWhatAnEarlierOneDrewFarAway() {
        Effect lens = effect(square(replacing("sceneColor(1.0 - f.screen) + 0.25", SceneCopy.PER_PARTICLE)
                        .build())
                .size(0.5f));
        play(lens, 0.5f, 0.5f, 1);
        play(lens, 0.5f, -0.5f, 0);
        play(lens, -0.5f, -0.5f, -1);
        assertColor(draw(), 0.5f, 0.5f, 0.5f, 0.5f, 0.5f);
    }

    @Test
    void screenEffectsActInOrderOfPhaseAndThenLayer() {
        play(screenEffect("3.0 * sceneColor(f.screen)", Phase.LAST, SceneCopy.PER_PARTICLE)
                .layer(1));
        play(screenEffect("sceneColor(f.screen) + 1.0", Phase.LAST, SceneCopy.PER_PARTICLE));
        play(screenEffect("3.0 * sceneColor(f.screen)", Phase.AFTER_OPAQUE, SceneCopy.PER_PARTICLE)
                .layer(5));
        play(square(GLOW).color(Color.GREEN));
        play(square(SOLID).color(Color.RED));
        assertColor(draw(), 0, 0, (1 * 3 + 1) * 3, (1 + 1) * 3, 3);
    }

    @ParameterizedTest
    @EnumSource(names = {"PER_PHASE", "PER_PARTICLE"})
    void aScreenEffectNeverUndoesTheOneBeforeIt(SceneCopy copy) {
        play(screenEffect("sceneColor(f.screen) + 1.0", Phase.LAST, copy));
        play(screenEffect("3.0 * sceneColor(f.screen)", Phase.LAST, copy));
        assertColor(draw(), 0, 0, 3, 3, 3);
    }

    @Test
    void aScreenEffectReadsTheWorldPositionOfTheSceneAndOfSolidParticles() {
        studio.perspective(new Vector3f(1, 3, 4), new Vector3f(), 0.8f);
        Function<Vector2fc, Vector3fc> ground = at -> studio.pointOnPlane(at, new Vector3f(), new Vector3f(0, 1, 0));
        studio.scene(ground);
        play(square(SOLID).facing(Facing.FLAT).size(2), 0, 0.25f, 0);
        play(screenEffect("scenePosition(f.screen)", Phase.AFTER_OPAQUE, SceneCopy.NONE));
        Image image = draw();
        Vector3fc expected = ground.apply(new Vector2f(part(-0.8f), part(0.6f)));
        assertColor(image, -0.8f, 0.6f, expected.x(), 0, expected.z());
        assertThat(rgb(image, 0, 0)[1]).isCloseTo(0.25f, within(TOLERANCE));
    }

    @Test
    void depthIsTheDistanceAlongTheViewAndTheFarPlanesInTheSky() {
        wallOnTheLeft();
        play(screenEffect("sceneDepth(f.screen), hasSceneDepth, orthographic", Phase.LAST, SceneCopy.NONE));
        Image image = draw();
        assertColor(image, -0.5f, 0, 10, 1, 1);
        assertColor(image, 0.5f, 0, 100, 1, 1);
    }

    @Test
    void withNoDepthBufferEverythingIsSkyWhateverTheHostHasBound() {
        useNoDepth();
        play(screenEffect(
                "scenePosition(f.screen).z, hasSceneDepth, sceneDepth(f.screen) > 99.0", Phase.LAST, SceneCopy.NONE));
        assertColor(draw(), 0, 0, -90, 0, 1);
    }

    @ParameterizedTest
    @EnumSource
    void theScenesColourIsLinearLightOnEveryTarget(ColorFormat format) {
        studio.target(floatTarget().color(format));
        play(square(replacing("2.0 * sceneColor(f.screen)", SceneCopy.PER_PHASE).build()));
        boolean bytes = format == ColorFormat.RGBA8 || format == ColorFormat.SRGB8_ALPHA8;
        assertColor(draw(plain(0.4f, 0, 0)), 0, 0, bytes ? display(2 * linear(0.4f)) : 0.8f, 0, 0);
    }

    @Test
    void hooksKnowTheCameraAndTheViewport() {
        studio.target(Framebuffer.builder(48, 32).color(ColorFormat.RGBA32F));
        studio.perspective(new Vector3f(0, 0, 3), new Vector3f(), 1);
        play(square(showing("cameraPosition.z + toCamera(vec3(0.0)).z, viewportSize.x,"
                        + " onScreen(vec3(0.0, 2.0, 0.0), vec3(0.0)).y")
                .build()));
        assertColor(draw(), 0, 0, 4, 48, 2);
    }
}
