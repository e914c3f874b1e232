package dev.spindrift.rendering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.opengl.GL33C.GL_COMPARE_REF_TO_TEXTURE;
import static org.lwjgl.opengl.GL33C.GL_NONE;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_COMPARE_MODE;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glDrawBuffer;
import static org.lwjgl.opengl.GL33C.glTexParameteri;

import dev.spindrift.asset.Glsl;
import dev.spindrift.asset.Image;
import dev.spindrift.asset.Texture;
import dev.spindrift.headless.DepthFormat;
import dev.spindrift.headless.Framebuffer;
import dev.spindrift.material.Blend;
import dev.spindrift.material.Material;
import dev.spindrift.material.Materials;
import dev.spindrift.material.SceneCopy;
import dev.spindrift.value.Color;
import dev.spindrift.value.Streams;
import java.util.function.UnaryOperator;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;

class GameLookTest extends PixelTest {
    private static final Glsl FOG = new Glsl("fog.glsl", """
            uniform vec3 color;
            uniform float density;

            vec4 fog(vec3 position) {
                return vec4(color, -position.z * density);
            }
            """);

    private void light(String text) {
        useRenderer(renderer -> renderer.lighting(new Glsl("light.glsl", text)));
    }

    private static String lightOf(String rgb) {
        return "\nvec3 light(vec3 albedo, vec3 position, vec3 normal) { return " + rgb + "; }";
    }

    @Test
    void fogTintsWhatCoversAndFadesWhatGlows() {
        useRenderer(renderer -> renderer.fog(FOG));
        studio.renderer().uniform("color", new Vector3f(0, 0, 1)).uniform("density", 0.25f);
        Material premultiplied =
                Materials.sprite(Blend.PREMULTIPLIED, Texture.WHITE).build();
        play(square(SOLID).color(Color.RED), -0.5f, -0.5f, -3);
        play(square(GLOW).color(Color.RED), 0.5f, -0.5f, -3);
        play(square(PAINT).color(Color.RED.withAlpha(0.5f)), -0.5f, 0.5f, -3);
        play(square(premultiplied).color(Color.RED.withAlpha(0.5f)), 0.5f, 0.5f, -3);
        Image image = draw();
        assertColor(image, -0.5f, -0.5f, 0.25f, 0, 0.75f);
        assertColor(image, 0.5f, -0.5f, 0.25f, 0, 0);
        assertColor(image, -0.5f, 0.5f, 0.125f, 0, 0.375f);
        assertColor(image, 0.5f, 0.5f, 0.125f, 0, 0.375f);
        studio.renderer().uniform("density", 1);
        assertColor(draw(), 0.5f, -0.5f, 0, 0, 0);
    }

    @Test
    void whatIsMadeFromTheSceneIsNotFoggedTwice() {
        useRenderer(renderer -> renderer.fog(FOG));
        studio.renderer().uniform("density", 0.25f);
        play(
                square(showing("sceneColor(f.screen)")
                        .sceneCopy(SceneCopy.PER_PHASE)
                        .build()),
                0,
                0,
                -3);
        assertColor(draw(plain(0.5f, 0, 0)), 0, 0, 1, 0, 0);
    }

    @Test
    void lightingActsOnLitMaterialsAloneWithUniformsOfEveryType() {
        light("""
                uniform mat4 toLight;
                uniform mat2 mixer;
                uniform vec3 lamps[2];
                uniform int count;
                uniform ivec2 picks;
                uniform int weights[2];
                uniform uint mask;
                uniform bool on;
                """
                + lightOf("albedo * (toLight * vec4(normal, 1.0)).xyz + lamps[count - 1]"
                        + " + vec3(mixer * vec2(picks), on ? float(weights[1]) + float(mask) : 0.0)"));
        studio.renderer()
                .uniform("toLight", new Matrix4f().translate(1, 2, 3))
                .uniform("lamps", 0, 0, 0, 10, 20, 30)
                .uniform("count", 2)
                .uniform("mixer", 0, 100, 100, 0)
                .uniform("picks", 1, 2)
                .uniform("weights", 5, 300)
                .uniform("mask", 1000)
                .uniform("on", 1);
        play(square(Materials.lit()), -0.5f, 0, 0);
        play(square(SOLID), 0.5f, 0, 0);
        Image image = draw();
        assertColor(image, -0.5f, 0, 211, 122, 1334);
        assertColor(image, 0.5f, 0, 1, 1, 1);
    }

    @Test
    void lightingReadsTheGamesTexturesAndOneThatIsNotSetYetDoesNoHarm() {
        light("uniform sampler2D ramp;\nuniform sampler2DShadow shadows;\n"
                + "uniform samplerCube sky;\nuniform bool outdoors;"
                + lightOf("texture(ramp, vec2(0.5)).rgb * texture(shadows, vec3(0.5, 0.5, position.x + 0.5))"
                        + " + (outdoors ? texture(sky, normal).rgb : vec3(0.0))"));
        try (Framebuffer maps =
                Framebuffer.builder(1, 1).depthTexture(DepthFormat.DEPTH24).build()) {
            maps.clear(0.2f, 0.4f, 0.6f, 1);
            maps.writeDepth(new float[] {0.5f});
            glBindTexture(GL_TEXTURE_2D, maps.depthTexture());
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
            glBindTexture(GL_TEXTURE_2D, 0);
            studio.renderer()
                    .texture("ramp", GL_TEXTURE_2D, maps.colorTexture())
                    .texture("shadows", GL_TEXTURE_2D, maps.depthTexture());
            play(square(Materials.lit()));
            Image image = draw();
            assertColor(image, -0.25f, 0, 0.2f, 0.4f, 0.6f);
            assertColor(image, 0.25f, 0, 0, 0, 0);
        }
    }

    @Test
    void theGamesNamesNeverClashWithAMaterials() {
        light("""
                #define PI 3.0
                precision highp float;
                struct Lamp { vec3 color; float power; };
                uniform highp float intensity; uniform Lamp lamp;
                uniform vec3 color = vec3(0.0, 0.0, 1.0), sprite;
                const float HALF = 0.5, TWO = 2.0;
                float scratch;
                float wave(float x)
                {
                    if (x < 0.0) { return 0.0; }
                    else if (x > 9.0) { return 9.0; }
                    return x * HALF * TWO;
                }
                """ + lightOf("albedo * vec3(wave(intensity) * PI, lamp.color.g * lamp.power, color.b)"));
        studio.renderer().uniform("intensity", 2).uniform("lamp.color", 0, 5, 0).uniform("lamp.power", 2);
        Glsl shade = new Glsl("own.glsl", """
                const float PI = 4.0;
                const float TWO = 2.0;
                struct Lamp { float size; };
                float scratch;
                float wave(float x) { return x; }
                vec3 light(vec3 a, vec3 b, vec3 c) { return a; }
                vec4 shade(Fragment f) { return f.color * sprite(f.uv) * vec4(wave(intensity), PI, TWO, 1.0); }
                """);
        play(square(Materials.lit().toBuilder()
                        .shade(shade)
                        .streams(Streams.INTENSITY)
                        .build())
                .stream(Streams.INTENSITY, 7));
        assertColor(draw(), 0, 0, 42, 40, 2);
    }

    @Test
    void oneFileCanHoldBothHooks() {
        Glsl both = new Glsl("look.glsl", FOG.text() + lightOf("albedo * density"));
        useRenderer(renderer -> renderer.lighting(both).fog(both));
        studio.renderer().uniform("color", 0, 0, 1).uniform("density", 0.5f);
        play(square(Materials.lit()), 0, 0, -1);
        assertColor(draw(), 0, 0, 0.25f, 0.25f, 0.75f);
    }

    @Test
    void aWrongUniformIsRefusedByName() {
        useRenderer(UnaryOperator.identity());
        assertThatThrownBy(() -> studio.renderer().uniform("sunColour", 1, 1, 1))
                .hasMessageContainingAll("\"sunColour\"", "did you mean \"sunColor\"");
        studio.renderer().uniform("sunColor", 1, 1);
        play(square(Materials.lit()));
        assertThatThrownBy(this::draw).hasMessageContaining("\"sunColor\" takes 3 numbers, got 2");
        studio.renderer().uniform("sunColor", 0, 0, 0).uniform("ambientColor", 4, 4, 4);
        assertColor(draw(), 0, 0, 3, 3, 3);
    }

    @Test
    void aHookFileWithoutItsFunctionIsRefused() {
        assertThatThrownBy(() -> light("// vec3 light(vec3 a, vec3 b, vec3 c) {}"))
                .hasMessageContaining("light.glsl must define vec3 light(");
    }

    @Test
    void theShadowPassKeepsTheSwayAndTheCutOutAndWritesNoColour() {
        Texture fading = Texture.of(Image.paint(SIZE, 1, (u, v, color) -> color.set(1, 1, 1, u)));
        Glsl sway = new Glsl("sway.glsl", "void displace(inout Vertex v) { v.position.y += 0.5; }");
        play(square(
                Materials.sprite(Blend.CUTOUT, fading).displace(sway).lit(true).build()));
        play(square(PAINT), 0, -0.5f, 0);
        start();
        studio.paint(plain(0, 0, 0));
        assertSpans(shadows(new Vector3f()), 0, 0, 0.5f, 1);
        assertThat(totalRed(studio.read())).isZero();
    }

    @Test
    void theShadowPassThinsByThePlayersEyeIntoATargetWithNoColour() {
        play(square(SOLID).thin(20, 30));
        start();
        studio.paint(plain(0, 0, 0));
        glDrawBuffer(GL_NONE);
        assertThat(totalRed(shadows(new Vector3f(40, 0, 0)))).isZero();
        assertSpans(shadows(new Vector3f(10, 0, 0)), -0.5f, -0.5f, 0.5f, 0.5f);
    }

    /** A picture that is red where the pass has written depth. */
    private Image shadows(Vector3fc eye) {
        studio.renderer().renderDepth(studio.view(), studio.projection(), eye);
        float[] depths = studio.target().readDepth();
        return Image.paint(
                SIZE, SIZE, (u, v, color) -> color.x = 1 - depths[(int) (v * SIZE) * SIZE + (int) (u * SIZE)]);
    }
}
