package dev.spindrift.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter errors = new StringWriter();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            compare geyser | there is no workload "geyser"; choose from fountain, stepped, sorted, swarm, storm
            compare Stepped 0 | stepped: N must be from 50 to 2000000, got 0
            compare stepped -5 | stepped: N must be from 50 to 2000000, got -5
            compare swarm 100000 | swarm: N must be from 1 to 40000, got 100000
            compare stepped many | 'many' is not an int
            cpu --seconds NaN | --seconds must be from 0.01 to 600, got NaN
            features idle rain | there is no feature "rain"
            gpu rain | there is no row "rain"
            gpu --frames 0 | --frames must be from 1 to 100000, got 0
            gpu --scale 2 | --scale must be above 0 and at most 1, got 2.0
            """, quoteCharacter = '`')
    void aWrongArgumentGivesOneClearLineBeforeAnythingRuns(String arguments, String message) {
        assertThat(run(arguments)).isNotZero();
        assertThat(errors.toString()).contains(message).hasLineCount(1);
        assertThat(out.toString()).isEmpty();
    }

    @Test
    void aFeatureIsOneRowOfAMarkdownTable() {
        assertThat(run("features IDLE --seconds 0.01")).isZero();
        assertThat(out.toString())
                .hasLineCount(3)
                .contains("|---|")
                .containsPattern("\\| idle \\| nothing playing \\| 0 \\| \\d+\\.\\d\\d \\|");
    }

    private int run(String arguments) {
        return Main.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(errors))
                .execute(arguments.split(" ", -1));
    }
}
