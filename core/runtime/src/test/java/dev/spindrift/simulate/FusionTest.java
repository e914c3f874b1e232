package dev.spindrift.simulate;

import static dev.spindrift.value.Values.constant;
import static dev.spindrift.value.Values.random;
import static dev.spindrift.value.Values.vec3;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spindrift.compile.CompiledEmitter;
import dev.spindrift.compile.Kernel;
import dev.spindrift.effect.Backend;
import dev.spindrift.effect.Colliders;
import dev.spindrift.effect.Effect;
import dev.spindrift.effect.Emitter;
import dev.spindrift.effect.Forces;
import dev.spindrift.value.NumberParameter;
import dev.spindrift.value.Parameter;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FusionTest {
    private static final NumberParameter PULL = Parameter.number("pull", 3, 0, 10, "The attractor's strength.");
    private static final Effect STORM = Effect.builder("storm")
            .add(Emitter.builder("e")
                    .burst(1500)
                    .lifetime(random(0.3f, 2))
                    .speed(random(1, 9))
                    .add(Forces.attractor(vec3(0, 1, 0), PULL, constant(0.5f)), Forces.curlNoise(4, 1, 1))
                    .add(Forces.drag(random(0, 3)), Forces.speedLimit(7), Colliders.ground(-0.3f)))
            .build();

    /** Steps a copy of the same particles with and without fused loops. A second pull makes a uniform value vary. */
    @ParameterizedTest
    @ValueSource(floats = {3, 8})
    void fusedLoopsGiveTheInterpretersNumbers(float secondPull) {
        Simulation simulation = new Simulation(1, Budget.UNLIMITED, 0, Backend.CPU);
        simulation.play(STORM).set(PULL, secondPull);
        simulation.play(STORM);
        simulation.update(0.28);
        Pool pool = simulation.population(STORM).pool(0);
        Kernel step = ((CompiledEmitter.Stepped) pool.compiled.storing()).step();
        Fusion.Group[] groups = Fusion.of(step);
        assertThat(Arrays.stream(groups).filter(Objects::nonNull)).hasSizeGreaterThan(10);

        List<float[]> expected = stepped(pool, pool.interpreter(step));
        Interpreter fused = pool.interpreter(step);
        fused.use(groups);
        assertThat(stepped(pool, fused)).containsExactlyElementsOf(expected);
    }

    private static List<float[]> stepped(Pool pool, Interpreter step) {
        Tile tile = new Tile(pool.compiled.columns());
        tile.append(pool.tile(0), 0, pool.tile(0).count, pool.compiled.columns());
        step.run(tile);
        step.run(tile);
        return Stream.concat(Arrays.stream(tile.columns), Stream.of(step.result(0)))
                .map(column -> {
                    float[] unsigned = new float[tile.count];
                    Loops.multiplyAdd(tile.count, unsigned, column, 1, 0);
                    return unsigned;
                })
                .toList();
    }
}
