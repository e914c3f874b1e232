package dev.spindrift.demo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spindrift.ParticleSystem;
import dev.spindrift.effect.Effect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class EffectTablesTest {
    static List<String> effects() {
        try (ParticleSystem particles = ParticleSystem.create()) {
            return particles.plugins().stream()
                    .flatMap(plugin -> plugin.effects().stream())
                    .map(Effect::name)
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("effects")
    void theManualHasEachEffectsTableAsItIsDeclared(String effect) throws IOException {
        String marker = "<!-- describe " + effect + " -->";
        List<String> table = Files.readAllLines(Path.of("../../docs/effects.md")).stream()
                .dropWhile(line -> !line.equals(marker))
                .skip(2)
                .takeWhile(line -> line.startsWith("|"))
                .toList();

        assertThat(table)
                .as(
                        "In docs/effects.md, under %s and a blank line, paste the output of"
                                + " `java -jar demo/launcher/target/spindrift-demo.jar describe %s --markdown`,"
                                + " after `mvn -Dquick -DskipTests package`",
                        marker, effect)
                .isNotEmpty()
                .containsExactlyElementsOf(Outcome.of("describe", effect, "--markdown")
                        .out()
                        .lines()
                        .toList());
    }
}
