package dev.spindrift.benchmarks;

import dev.spindrift.check.Checks;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The option that says how long to measure for. */
final class Timing {
    @CommandLine.Option(
            names = "--seconds",
            paramLabel = "S",
            description = "Time for each measurement, its warm-up included.")
    @Nullable
    Double seconds;

    double secondsOr(double usual) {
        double chosen = seconds == null ? usual : seconds;
        Checks.require(chosen >= 0.01 && chosen <= 600, "--seconds must be from 0.01 to 600, got %s", chosen);
        return chosen;
    }
}
