package dev.spindrift.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@WithStudio(width = 16, height = 8)
class WithStudioTest {
    private static final List<Studio> GIVEN = new ArrayList<>();

    @BeforeEach
    void remember(Studio studio) {
        GIVEN.add(studio);
    }

    @AfterAll
    static void eachWasClosed() {
        assertThat(GIVEN)
                .doesNotHaveDuplicates()
                .allSatisfy(studio ->
                        assertThatThrownBy(() -> studio.renderer().statistics()).hasMessageContaining("closed"));
    }

    @Test
    void aTestGetsTheStudioOfItsSetUpAtTheClassSize(Studio studio) {
        assertThat(GIVEN).endsWith(studio);
        assertThat(studio.render().width()).isEqualTo(16);
    }

    @Test
    @WithStudio(width = 4)
    void aMethodCanAskForAnotherSize(Studio studio) {
        assertThat(studio.render().width()).isEqualTo(4);
    }
}
