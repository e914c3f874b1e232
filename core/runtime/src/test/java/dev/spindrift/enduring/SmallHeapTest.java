package dev.spindrift.enduring;

import static dev.spindrift.enduring.Dots.FRAME;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.spindrift.ParticleRenderer;
import dev.spindrift.ParticleSystem;
import dev.spindrift.asset.Image;
import dev.spindrift.effect.Effect;
import dev.spindrift.effect.Emitter;
import dev.spindrift.effect.EmitterBuilder;
import dev.spindrift.effect.Forces;
import dev.spindrift.effect.Spawn;
import dev.spindrift.effect.Trigger;
import dev.spindrift.headless.HeadlessContext;
import dev.spindrift.image.Images;
import dev.spindrift.play.EffectHandle;
import dev.spindrift.play.ParticleListener;
import dev.spindrift.playing.Warnings;
import dev.spindrift.value.ArrayParameter;
import dev.spindrift.value.Parameter;
import dev.spindrift.value.Particle;
import dev.spindrift.value.Scalar;
import dev.spindrift.value.Values;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SmallHeapTest {
    @Test
    void whatIsTooLargeIsRefusedClearlyAndTheSystemPlaysOn() throws Exception {
        assertThat(ChildJvm.run(Greedy.class, Map.of(), "-Xmx512m", "-XX:+ExitOnOutOfMemoryError"))
                .contains("played on");
    }

    static final class Greedy {
        private static final ParticleSystem SYSTEM = Dots.system();
        private static final Effect SMALL = Dots.effect(Dots.burst(100));

        public static void main(String[] arguments) {
            SYSTEM.addListener(new ParticleListener() {});
            runaway(huge());
            runaway(huge().writable());
            runaway(huge().lifetime(0.1f)
                    .report(Trigger.DEATH)
                    .spawn(Spawn.on(Trigger.DEATH, Dots.NAME, 4).generations(3)));
            crowd();
            expressions();
            assets();
            System.out.println("played on");
        }

        private static EmitterBuilder huge() {
            return Dots.burst(Integer.MAX_VALUE).capacity(Emitter.MAX_CAPACITY);
        }

        private static void runaway(EmitterBuilder emitter) {
            List<String> warnings = Warnings.during(() -> {
                EffectHandle handle = SYSTEM.play(Dots.effect(emitter));
                SYSTEM.update(FRAME);
                assertThat(handle.particles(Dots.NAME).count()).isBetween(300_000, 4_000_000);
                assertPlaysOn();
                SYSTEM.update(0.1f);
            });
            assertThat(warnings).anyMatch(line -> line.contains("fill their share of the heap"));
            SYSTEM.killAll();
            SYSTEM.update(FRAME);
        }

        private static void crowd() {
            ArrayParameter hits = Parameter.array("hits", 256, List.of(), "");
            for (Effect effect : List.of(SMALL, Dots.effect(Dots.burst(1).size(hits.age(0))))) {
                assertThatIllegalStateException()
                        .isThrownBy(() -> IntStream.range(0, 1_000_000).forEach(i -> SYSTEM.play(effect)))
                        .withMessageContaining(
                                "instances playing, which is the limit; stop or kill some, or raise -Xmx");
                SYSTEM.killAll();
                SYSTEM.update(FRAME);
                assertPlaysOn();
            }
        }

        private static void expressions() {
            Scalar doubling = Stream.iterate(Particle.age(), x -> x.sin().add(x))
                    .skip(200)
                    .findFirst()
                    .orElseThrow();
            for (Scalar value : List.of(doubling, chain(6000))) {
                EffectHandle handle = SYSTEM.play(Dots.effect(Dots.burst(10).add(Forces.drag(value.abs()))));
                SYSTEM.update(FRAME);
                assertThat(handle.particles(Dots.NAME).count()).isEqualTo(10);
            }
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Dots.effect(Dots.burst(1).size(chain(100_000))))
                    .withMessageContaining("may have 20000 operations");
            HeadlessContext.shared();
            try (ParticleRenderer renderer = ParticleRenderer.create(SYSTEM)) {
                renderer.warmUp(Dots.effect(Dots.burst(1).size(chain(490))));
                assertThatIllegalArgumentException()
                        .isThrownBy(
                                () -> renderer.warmUp(Dots.effect(Dots.burst(1).size(chain(3000)))))
                        .withMessageStartingWith(
                                "emitter \"dots\": an expression in a shader may be 1000 operations deep");
            }
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Values.call((count, in, out) -> {}, Integer.MAX_VALUE))
                    .withMessageContaining("up to 256 results");
        }

        private static Scalar chain(int links) {
            return Stream.iterate(Particle.age(), x -> x.add(1).sin())
                    .skip(links)
                    .findFirst()
                    .orElseThrow();
        }

        private static void assets() {
            byte[] header = "P5 16384 16384 255 ".getBytes(StandardCharsets.US_ASCII);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Images.decode("sky.pgm", header))
                    .withMessageStartingWith("image \"sky.pgm\", of 16384x16384 pixels, needs 1024 MiB");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Image.paint(16_384, 16_384, (u, v, color) -> {}))
                    .withMessageContaining("make it smaller, or raise -Xmx");
        }

        private static void assertPlaysOn() {
            EffectHandle small = SYSTEM.play(SMALL);
            SYSTEM.update(FRAME);
            assertThat(small.particles(Dots.NAME).count()).isEqualTo(100);
        }
    }
}
