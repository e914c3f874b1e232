package dev.spindrift.rendering;

import static dev.spindrift.value.Values.constant;
import static dev.spindrift.value.Values.vec3;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spindrift.asset.Image;
import dev.spindrift.asset.Meshes;
import dev.spindrift.effect.EmitterBuilder;
import dev.spindrift.effect.Facing;
import dev.spindrift.effect.Forces;
import dev.spindrift.effect.Shape;
import dev.spindrift.effect.Shapes;
import dev.spindrift.effect.Space;
import dev.spindrift.material.Blend;
import dev.spindrift.material.Material;
import dev.spindrift.material.Materials;
import dev.spindrift.play.EffectHandle;
import dev.spindrift.value.Color;
import dev.spindrift.value.Particle;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class FacingTest extends PixelTest {
    private static final float QUARTER = (float) Math.PI / 2;
    private static final Material UV = showing("f.uv, 1.0").build();
    private static final Material NORMAL =
            showing("f.normal").blend(Blend.OPAQUE).build();

    private void lookFrom(float x, float y, float z) {
        Vector3f up = x == 0 && z == 0 ? new Vector3f(0, 0, -1) : new Vector3f(0, 1, 0);
        studio.camera(
                new Matrix4f().lookAt(new Vector3f(x, y, z), new Vector3f(), up), new Matrix4f(studio.projection()));
    }

    /** Checks that the quad's right and top point these ways on the screen. */
    private static void assertOriented(Image image, float rightX, float rightY, float topX, float topY) {
        float x = centre(0.25f);
        float y = centre(0.125f);
        assertColor(image, x, y, 0.5f + x * rightX + y * rightY, 0.5f + x * topX + y * topY, 1);
    }

    @ParameterizedTest
    @CsvSource({"0,0,10", "10,0,0", "-3,8,-4"})
    void aCameraFacingQuadIsUprightFromEverySide(float x, float y, float z) {
        lookFrom(x, y, z);
        play(square(UV));
        Image image = draw();
        assertSpans(image, -0.5f, -0.5f, 0.5f, 0.5f);
        assertOriented(image, 1, 0, 0, 1);
    }

    @Test
    void anAxisLockedQuadTurnsAboutItsAxisAlone() {
        lookFrom(5, 5 * (float) Math.sqrt(3), 0);
        play(square(UV).facing(Facing.AXIS));
        assertSpans(draw(), -0.5f, -0.25f, 0.5f, 0.25f);
    }

    @Test
    void anAxisLockedQuadHasItsTopAlongTheAxis() {
        play(square(UV).facing(Facing.AXIS).axis(vec3(-2, 0, 0)));
        assertOriented(draw(), 0, 1, -1, 0);
    }

    @Test
    void aFlatQuadLiesOnTheGround() {
        play(square(UV).facing(Facing.FLAT));
        lookFrom(0, 10, 0);
        assertOriented(draw(), 1, 0, 0, 1);
        lookFrom(0, 5, 5 * (float) Math.sqrt(3));
        assertSpans(draw(), -0.5f, -0.25f, 0.5f, 0.25f);
    }

    @Test
    void aFixedQuadTakesItsInstancesTurnAndScale() {
        play(square(UV).facing(Facing.FIXED).size(0.5f)).turnTo(QUARTER).scale(2);
        assertOriented(draw(), 0, 1, -1, 0);
        lookFrom(5 * (float) Math.sqrt(3), 0, 5);
        assertSpans(draw(), -0.25f, -0.5f, 0.25f, 0.5f);
    }

    @Test
    void aScreenQuadFillsTheViewportWhereverItIs() {
        wallOnTheLeft();
        play(square(UV).facing(Facing.SCREEN), 500, 0, -50);
        Image image = draw();
        assertColor(image, -0.99f, -0.99f, part(-0.99f), part(-0.99f), 1);
        assertColor(image, 0.99f, 0.5f, part(0.99f), part(0.5f), 1);
    }

    @Test
    void stretchingAddsTheTravelAlongTheVelocity() {
        play(square(UV).size(0.25f).velocity(vec3(2, 0, 0)).stretch(0.5f));
        Image image = draw();
        assertSpans(image, -0.625f, -0.125f, 0.625f, 0.125f);
        assertThat(rgb(image, 0.55f, 0)[1]).as("v at the leading end").isGreaterThan(0.9f);
    }

    @Test
    void aStretchedParticleFlyingAtTheCameraKeepsItsOwnSize() {
        play(square(UV).size(0.5f).velocity(vec3(0, 0, 2)).stretch(0.5f));
        assertSpans(draw(), -0.25f, -0.25f, 0.25f, 0.25f);
    }

    @Test
    void aStretchedParticleAtRestStandsUpright() {
        play(square(UV).stretch(0.5f));
        assertOriented(draw(), 1, 0, 0, 1);
    }

    @Test
    void aParticleTurnsAboutItsPivot() {
        EmitterBuilder standing = square(UV).size(vec3(0.25f, 0.75f, 1)).pivot(vec3(0, -0.5f, 0));
        EffectHandle upright = play(standing);
        assertSpans(draw(), -0.125f, 0, 0.125f, 0.75f);
        upright.kill();
        play(standing.rotation(QUARTER));
        assertSpans(draw(), -0.75f, -0.125f, 0, 0.125f);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anglesActAboutZThenXThenYAndGrowBySpin(boolean stepped) {
        Material axes =
                showing("f.axes * vec3(1.0, 2.0, 3.0)").blend(Blend.OPAQUE).build();
        play(steppedIf(
                stepped,
                square(axes).mesh(Meshes.box()).rotation(vec3(0.3f, 0.2f, 0.1f)).spin(vec3(1, 2, 3))));
        Vector3f expected = new Vector3f(1, 2, 3).rotateZ(1.6f).rotateX(0.8f).rotateY(1.2f);
        assertColor(after(0.5f), 0, 0, expected.x, expected.y, expected.z);
    }

    @Test
    void aStretchedMeshKeepsItsNormalsSquareToItsSurface() {
        play(square(NORMAL).mesh(Meshes.sphere(128)).size(vec3(2, 1, 1)));
        float x = centre(0.5f);
        float y = centre(0.2f);
        Vector3f expected = new Vector3f(x, 4 * y, 4 * (float) Math.sqrt((1 - x * x) / 4 - y * y)).normalize();
        assertColor(draw(), x, y, expected.x, expected.y, expected.z);
    }

    @ParameterizedTest
    @EnumSource(names = {"CAMERA", "AXIS", "FIXED"})
    void aQuadTurnedAwayHasItsNormalOnTheSideThatIsSeen(Facing facing) {
        play(square(NORMAL).facing(facing).rotation(vec3(0, 2 * QUARTER, 0)));
        assertColor(draw(), 0, 0, 0, 0, 1);
    }

    @ParameterizedTest
    @EnumSource(names = {"CAMERA", "AXIS", "FIXED", "SCREEN", "RIBBON"})
    void whatFacesTheCameraShowsItsFrontWithYUpOrDown(Facing facing) {
        Shape column = Shapes.point().at(vec3(constant(0), Particle.index().sub(0.25f), constant(0)));
        play(squares(2, showing("f.front ? f.normal : vec3(-1.0)").build())
                .shape(column)
                .facing(facing));
        float layers = facing == Facing.SCREEN ? 2 : 1;
        assertColor(draw(), 0, 0, 0, 0, layers);
        studio.camera(new Matrix4f(), new Matrix4f().ortho2D(-1, 1, 1, -1));
        assertColor(draw(), 0, 0, 0, 0, layers);
    }

    @Test
    void theDefaultLightFollowsTheSunAndTheSky() {
        useRenderer(UnaryOperator.identity());
        studio.renderer()
                .uniform("sunDirection", 0, 3, 4)
                .uniform("sunColor", 1, 0.5f, 0)
                .uniform("ambientColor", 0, 0, 1);
        play(square(Materials.lit()).mesh(Meshes.box()).rotation(vec3(QUARTER / 2, 0, 0)));
        Image image = draw();
        float slant = (float) Math.sqrt(0.5);
        assertColor(image, 0, 0.3f, 1.4f * slant, 0.7f * slant, 0.75f + 0.25f * slant);
        assertColor(image, 0, -0.3f, 0.2f * slant, 0.1f * slant, 0.75f - 0.25f * slant);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void localParticlesFollowTheirInstanceAndWorldOnesStay(boolean stepped) {
        EmitterBuilder emitter = steppedIf(
                stepped, square(GLOW).size(0.125f).shape(Shapes.point().at(0.25f, 0, 0)));
        EffectHandle world = play(emitter.color(Color.GREEN));
        EffectHandle local = play(emitter.color(Color.RED).space(Space.LOCAL));
        start();
        Stream.of(world, local).forEach(it -> it.teleport(-0.5f, 0, 0).turnTo(QUARTER));
        local.scale(2);
        Image image = after(0.01f);
        assertSpans(image, -0.625f, 0.375f, -0.375f, 0.625f);
        assertColor(image, 0.25f, 0, 0, 1, 0);
    }

    @Test
    void aParticleBornAtAnAttractorsCentreIsVisible() {
        play(square(GLOW).stretch(0.1f).add(Forces.attractor(vec3(0, 0, 0), constant(50), constant(0))));
        assertSpans(after(0.5f), -0.5f, -0.5f, 0.5f, 0.5f);
    }
}
