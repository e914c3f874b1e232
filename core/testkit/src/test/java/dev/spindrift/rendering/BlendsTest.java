package dev.spindrift.rendering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.spindrift.asset.Image;
import dev.spindrift.asset.Texture;
import dev.spindrift.headless.ColorFormat;
import dev.spindrift.material.Blend;
import dev.spindrift.material.Materials;
import dev.spindrift.value.Color;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("baseline")
class BlendsTest extends PixelTest {
    private static final float[] SCENE = {0.2f, 0.3f, 0.4f};
    private static final float[] COLOR = {0.6f, 0.4f, 0.2f};

    static Stream<Arguments> blendsAndTargets() {
        return Stream.of(Blend.values())
                .flatMap(blend -> Stream.of(ColorFormat.values()).map(format -> Arguments.of(blend, format)));
    }

    @ParameterizedTest
    @MethodSource("blendsAndTargets")
    void eachBlendFollowsItsFormulaInTheTargetsOwnSpace(Blend blend, ColorFormat format) {
        studio.target(floatTarget().color(format));
        Texture translucent = Texture.of(Image.ofFloats(1, 1, new float[] {1, 1, 1, 0.8f}));
        play(square(Materials.sprite(blend, translucent).build())
                .color(new Color(COLOR[0], COLOR[1], COLOR[2], 0.75f)));
        boolean encoded = format == ColorFormat.SRGB8_ALPHA8;
        float[] expected = new float[3];
        for (int i = 0; i < 3; i++) {
            float source = format == ColorFormat.RGBA8 ? COLOR[i] : linear(COLOR[i]);
            float scene = encoded ? linear(SCENE[i]) : SCENE[i];
            float blended =
                    switch (blend) {
                        case OPAQUE, CUTOUT -> source;
                        case ALPHA -> source * 0.6f + scene * 0.4f;
                        case ADDITIVE -> source * 0.6f + scene;
                        case PREMULTIPLIED -> source * 0.75f + scene * 0.4f;
                    };
            expected[i] = encoded ? display(blended) : blended;
        }
        Image image = draw((u, v, color) -> color.set(SCENE[0], SCENE[1], SCENE[2], 0.4f));
        assertColor(image, 0, 0, expected);
        assertThat(image.get(SIZE / 2, SIZE / 2, 3)).as("the target's alpha").isCloseTo(0.4f, within(0.001f));
    }

    @ParameterizedTest
    @EnumSource
    void onlySolidBlendsWriteDepthAndACutOutOnlyFromHalfAlpha(Blend blend) {
        Texture fading = Texture.of(Image.paint(SIZE, 1, (u, v, color) -> color.set(1, 1, 1, u)));
        play(square(Materials.sprite(blend, fading).build()).size(2));
        Image image = draw();
        float[] depths = studio.target().readDepth();
        float own = 9.9f / 99.9f;
        assertThat(depths[SIZE / 2 - 1]).isCloseTo(blend == Blend.OPAQUE ? own : 1, within(1e-5f));
        assertThat(depths[SIZE / 2]).isCloseTo(blend.isSolid() ? own : 1, within(1e-5f));
        assertThat(rgb(image, -0.1f, 0)[0] == 0).isEqualTo(blend == Blend.CUTOUT);
    }

    @ParameterizedTest
    @CsvSource({"RGBA8,true", "RGBA16F,false", "SRGB8_ALPHA8,false"})
    void theGameCanSayWhatItsTargetHolds(ColorFormat format, boolean holdsLinear) {
        useRenderer(renderer -> renderer.linearTarget(holdsLinear));
        studio.target(floatTarget().color(format).samples(4));
        play(square(PAINT).color(Color.rgb(0.5f, 1, 0)));
        play(square(shifting(4, 0).build()));
        assertColor(draw(), 0, 0, holdsLinear ? linear(0.5f) : 0.5f, 1, 0);
    }

    @Test
    void aGlowingColourPassesOneOnAFloatTarget() {
        play(square(GLOW).color(Color.WHITE.glow(8)));
        assertColor(draw(), 0, 0, 8, 8, 8);
    }

    @ParameterizedTest
    @CsvSource({"-0.1,0", "0.125,0.25", "0.375,0.75", "2,1"})
    void aSoftParticleFadesAsItNearsTheScene(float z, float shown) {
        studio.perspective(new Vector3f(0, 0, 4), new Vector3f(), 0.5f);
        wallOnTheLeft();
        play(square(GLOW.toBuilder().soft(0.5f).build()), 0, 0, z);
        Image image = draw();
        assertColor(image, -0.25f, 0.25f, shown, shown, shown);
        assertColor(image, 0.25f, 0.25f, 1, 1, 1);
    }

    @Test
    void aSoftParticleFadesAgainstSolidParticles() {
        play(square(GLOW.toBuilder().soft(0.5f).build()), 0, 0, 0.25f);
        play(square(SOLID).color(Color.BLACK));
        assertColor(draw(), 0, 0, 0.5f, 0.5f, 0.5f);
    }
}
