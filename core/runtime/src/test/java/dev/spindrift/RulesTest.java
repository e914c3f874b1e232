package dev.spindrift;

import static dev.spindrift.value.Values.vec3;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.spindrift.effect.Effect;
import dev.spindrift.effect.Emitter;
import dev.spindrift.effect.Shapes;
import dev.spindrift.material.Materials;
import dev.spindrift.play.EffectHandle;
import dev.spindrift.value.NumberParameter;
import dev.spindrift.value.Parameter;
import dev.spindrift.value.Particle;
import dev.spindrift.value.Rule;
import java.util.HashSet;
import java.util.Set;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class RulesTest {
    private static final NumberParameter LOW = Parameter.number("low", 1, 0, 100, "");
    private static final NumberParameter MIDDLE = Parameter.number("middle", 2, 0, 100, "");
    private static final NumberParameter HIGH = Parameter.number("high", 3, 0, 100, "");
    private static final Effect MARKER = Effect.builder("marker")
            .add(Emitter.builder("dot")
                    .rate(100)
                    .lifetime(0.05f)
                    .speed(0)
                    .shape(Shapes.point().at(vec3(LOW, MIDDLE, HIGH)))
                    .material(Materials.additive().toBuilder()
                            .require(LOW.lessThan(MIDDLE), "low must be below middle")
                            .build()))
            .require(MIDDLE.lessThan(HIGH), "middle must be below high")
            .build();

    private final ParticleSystem system = ParticleSystem.create();
    private final EffectHandle handle = system.play(MARKER);

    @AfterEach
    void close() {
        system.close();
    }

    @Test
    void parametersMayBreakARuleBetweenUpdates() {
        handle.set(LOW, 10);
        system.statistics();
        handle.set(MIDDLE, 20).set(HIGH, 30);

        assertValues(handle, 10, 20, 30);
    }

    @Test
    void aBrokenRuleIsReportedOnceWithItsValuesAndOnlyItsParametersGoBack() {
        handle.set(LOW, 0.5f);
        system.update(0.1f);
        handle.set(LOW, 5).set(HIGH, 9);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> system.update(0.1f))
                .withMessageStartingWith(
                        "effect \"marker\": low must be below middle, got low = 5.0 and middle = 2.0;");
        assertThat(system.time()).isCloseTo(0.2, within(1e-6));
        assertValues(handle, 0.5f, 2, 9);
    }

    @Test
    void goingBackNeverLeavesAnotherRuleBroken() {
        handle.set(LOW, 10).set(MIDDLE, 20);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> system.update(0.1f))
                .withMessageContaining("middle must be below high, got middle = 20.0 and high = 3.0");
        assertValues(handle, 1, 2, 3);
    }

    @Test
    void eachInstanceKeepsItsOwnGoodValuesThroughASeek() {
        EffectHandle other = system.play(MARKER).set(LOW, 0);
        system.update(0.1f);
        other.set(LOW, 7).seek(1);
        handle.set(LOW, 1.5f);

        assertThatIllegalArgumentException().isThrownBy(() -> system.update(0.1f));
        assertValues(other, 0, 2, 3);
        assertValues(handle, 1.5f, 2, 3);
    }

    @Test
    void aDerivedEffectWhoseDefaultsBreakARuleIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> MARKER.toBuilder().set(MIDDLE, 4).build())
                .withMessageStartingWith(
                        "effect \"marker\": middle must be below high, got middle = 4.0 and high = 3.0");
    }

    @Test
    void aRuleMayReadOnlyParameters() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Rule(Particle.age().lessThan(LOW), "too old"))
                .withMessageContaining("rule \"too old\" may read only constants, and parameters");
    }

    private void assertValues(EffectHandle instance, float low, float middle, float high) {
        system.update(0.1f);
        Set<Vector3f> places = new HashSet<>();
        instance.particles("dot").forEach(particle -> places.add(particle.position(new Vector3f())));
        assertThat(places).containsExactly(new Vector3f(low, middle, high));
    }
}
