package dev.spindrift.enduring;

import static dev.spindrift.enduring.Dots.FRAME;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spindrift.ParticleSystem;
import dev.spindrift.effect.Effect;
import dev.spindrift.effect.Trigger;
import dev.spindrift.play.ParticleEvent;
import dev.spindrift.play.ParticleListener;
import dev.spindrift.value.Particle;
import dev.spindrift.value.Scalar;
import dev.spindrift.value.Values;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ThreadsTest {
    private final ParticleSystem system = Dots.system();
    private final Effect effect = Dots.effect(Dots.burst(1).lifetime(1000));

    @Test
    void whatManyThreadsPostRunsOnceEachInTheirOrderOnTheUpdatingThread() {
        Thread game = Thread.currentThread();
        int[] next = new int[4];
        CompletableFuture<?> posting = CompletableFuture.allOf(IntStream.range(0, next.length)
                .mapToObj(poster -> CompletableFuture.runAsync(
                        () -> IntStream.range(0, 1000)
                                .forEach(turn -> system.post(particles -> {
                                    assertThat(Thread.currentThread()).isSameAs(game);
                                    assertThat(next[poster]++).isEqualTo(turn);
                                    particles.play(effect);
                                })),
                        task -> new Thread(task).start()))
                .toArray(CompletableFuture[]::new));
        while (!posting.isDone()) {
            system.update(0.001f);
        }
        posting.join();
        system.update(FRAME);

        assertThat(system.statistics().live()).isEqualTo(4000);
    }

    @Test
    void aTaskThatThrowsCostsNeitherTheOthersNorTheUpdate() {
        system.post(particles -> {
            throw new AssertionError("oops");
        });
        system.post(particles -> particles.play(effect));

        assertThatThrownBy(() -> system.update(FRAME))
                .isInstanceOf(AssertionError.class)
                .hasMessage("oops");
        assertThat(system.statistics().live()).isEqualTo(1);
        system.update(FRAME);
        assertThat(system.time()).isEqualTo(2.0 * FRAME);
    }

    @Test
    void aTaskThatPostsItselfRunsOnceAnUpdate() {
        system.post(new Consumer<>() {
            @Override
            public void accept(ParticleSystem particles) {
                particles.play(effect);
                particles.post(this);
            }
        });
        system.update(FRAME);
        system.update(FRAME);

        assertThat(system.statistics().instances()).isEqualTo(2);
    }

    @Test
    void aFullQueueRefusesMoreAndLosesNothing() {
        int[] ran = {0};
        IntStream.range(0, 65_536).forEach(i -> system.post(particles -> ran[0]++));

        assertThatIllegalStateException()
                .isThrownBy(() -> system.post(particles -> ran[0]++))
                .withMessageStartingWith("post: 65536 tasks are waiting");
        system.update(FRAME);
        assertThat(ran[0]).isEqualTo(65_536);
    }

    @Test
    void closingDropsWhatWaitsAndRefusesMore() {
        system.post(ParticleSystem::close);
        system.post(particles -> particles.play(effect));
        system.update(FRAME);

        assertThat(system.statistics().instances()).isZero();
        assertThatIllegalStateException()
                .isThrownBy(() -> system.post(particles -> {}))
                .withMessageStartingWith("post: the particle system is closed");
    }

    @Test
    void playingFromAnotherThreadDuringAnUpdateIsRefused() {
        system.post(particles -> CompletableFuture.runAsync(
                        () -> particles.play(effect), task -> new Thread(task, "loader").start())
                .join());

        assertThatThrownBy(() -> system.update(FRAME))
                .hasMessageContaining("play was called on thread \"loader\"")
                .hasMessageContaining("use post");
    }

    @Test
    void whateverAJavaFunctionOrAListenerThrowsTheUpdateIsFinished() {
        for (Throwable thrown : List.of(new StackOverflowError("deep"), new IOException("checked"))) {
            ParticleSystem fresh = Dots.system();
            Scalar speed = Values.call((count, in, out) -> raise(thrown), 1, Particle.index())
                    .get(0);
            fresh.play(Dots.effect(Dots.burst(3000).speed(speed).report(Trigger.BIRTH)));
            int[] heard = {0};
            fresh.addListener(new ParticleListener() {
                @Override
                public void onParticle(ParticleEvent event) {
                    heard[0]++;
                    raise(thrown);
                }
            });

            assertThatThrownBy(() -> fresh.update(FRAME)).hasMessageContaining(thrown.getMessage());
            fresh.update(FRAME);
            assertThat(fresh.statistics().live()).isEqualTo(3000);
            assertThat(heard[0]).isEqualTo(3000);
        }
    }

    /** Throws even a checked exception, as Kotlin may. */
    @SuppressWarnings("unchecked")
    private static <T extends Throwable> void raise(Throwable thrown) throws T {
        throw (T) thrown;
    }
}
