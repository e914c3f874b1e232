package dev.spindrift.shader;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spindrift.asset.Glsl;
import java.util.List;
import org.junit.jupiter.api.Test;

class LibrariesTest {
    private final Glsl library = new Glsl("shared.glsl", "float first;\nfloat second; // unused");
    private final Glsl hook = new Glsl("hook.glsl", "float third;").using(library);

    @Test
    void aLibraryComesFirstAndErrorsNameEachFilesOwnLine() {
        ShaderText shader = new ShaderText().add(hook);

        assertThat(shader.text()).containsSubsequence("first", "second", "third");
        assertThat(shader.explain("0:3(1): error: bad", List.of())).isEqualTo("shared.glsl:2: bad");
        assertThat(shader.explain("0:4(1): error: bad", List.of())).isEqualTo("hook.glsl:1: bad");
    }

    @Test
    void aHookReadsWhatItsLibrariesRead() {
        assertThat(Words.in(hook)).containsExactlyInAnyOrder("float", "first", "second", "third");
    }
}
