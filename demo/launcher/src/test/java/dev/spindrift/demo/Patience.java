package dev.spindrift.demo;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.Callable;

/** Waits for outcomes, however slow the machine. */
public final class Patience {
    private static final Duration LIMIT = Duration.ofMinutes(2);

    private Patience() {}

    /** Asks again and again until the answer is yes, and fails if that never comes. */
    public static void until(String outcome, Callable<Boolean> happened) throws Exception {
        long start = System.nanoTime();
        while (!happened.call()) {
            assertThat(Duration.ofNanos(System.nanoTime() - start))
                    .as("waiting until %s", outcome)
                    .isLessThan(LIMIT);
            Thread.sleep(50);
        }
    }
}
