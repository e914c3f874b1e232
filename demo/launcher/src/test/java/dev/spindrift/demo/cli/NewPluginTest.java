package dev.spindrift.demo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NewPluginTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"", "3d", "a\"b", "../up", "a--b", "${x}", "{{id}}", "<a>", "a\nb", "été", "Fog", "effect"})
    void anUnusableNameIsRefusedInOneLineAndNothingIsWritten(String name) {
        Outcome outcome = Outcome.of("new-plugin", name, "--dir", folder);
        assertThat(outcome.exit()).isEqualTo(2);
        assertThat(outcome.err()).hasLineCount(1).contains("the name");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void oneFileInTheWayKeepsAllFromBeingWritten() throws IOException {
        Path mine = Files.createDirectories(folder.resolve("src/test/java/myeffects"))
                .resolve("HaloPluginTest.java");
        Files.writeString(mine, "mine");
        assertThat(Outcome.of("new-plugin", "halo", "--dir", folder).err()).contains(mine + "\" is there already");
        assertThat(mine).hasContent("mine");
        assertThat(folder.resolve("pom.xml")).doesNotExist();
    }

    @Test
    void aFolderThatIsAFileIsRefused() throws IOException {
        Path file = Files.writeString(folder.resolve("notes"), "mine");
        assertThat(Outcome.of("new-plugin", "halo", "--dir", file).err()).contains("can't be written");
        assertThat(file).hasContent("mine");
    }
}
