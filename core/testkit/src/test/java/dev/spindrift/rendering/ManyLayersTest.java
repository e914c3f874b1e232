package dev.spindrift.rendering;

import static dev.spindrift.value.Values.constant;
import static dev.spindrift.value.Values.vec3;
import static dev.spindrift.value.Values.vec4;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spindrift.asset.Image;
import dev.spindrift.effect.Effect;
import dev.spindrift.play.EffectHandle;
import dev.spindrift.value.NumberParameter;
import dev.spindrift.value.Parameter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A 2D game may give each instance a layer of its own. */
class ManyLayersTest extends PixelTest {
    private static final int LAYERS = 16;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void eachLayerDrawsOnlyItsOwnParticlesInItsTurn(boolean sorted) {
        NumberParameter red = Parameter.number("red", 0, 0, 1, "");
        useNoDepth();
        Effect effect =
                effect(squares(3, sorted ? PAINT : SOLID).size(0.5f).color(vec4(vec3(red, red, red), constant(1))));
        // Those of an instance that has gone are at the front of the pool.
        EffectHandle gone = play(effect, 0, 0, 0);
        start();
        gone.kill();
        for (int i = 0; i < LAYERS; i++) {
            int layer = i * 7 % LAYERS;
            play(effect, layer / 10f - 0.7f, 0, 0).layer(layer - 8).set(red, layer % 2);
        }
        Image image = draw();

        for (int layer = 0; layer < LAYERS; layer++) {
            assertColor(image, layer / 10f - 0.9f, 0, layer % 2, layer % 2, layer % 2);
        }
        assertThat(statistics()).extracting("draws", "particles").containsExactly(LAYERS, 3L * LAYERS);
    }
}
