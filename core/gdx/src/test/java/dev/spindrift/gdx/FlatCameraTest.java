package dev.spindrift.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlatCameraTest {
    private final FlatCamera camera = new FlatCamera();

    @ParameterizedTest
    @CsvSource({"0, false", "0, true", "2.5, false", "-1, true"})
    void pointsLandWhereTheBatchPutsThemAndNoneNearThePlaneIsClipped(float roll, boolean yDown) {
        Matrix4f batch = new Matrix4f()
                .ortho(0, 800, yDown ? 600 : 0, yDown ? 0 : 600, 0, 1)
                .rotateZ(roll)
                .scale(2, 3, 1)
                .translate(-70, 20, 0);
        assertThat(camera.set(batch)).isTrue();
        for (Vector3f point : List.of(new Vector3f(), new Vector3f(90, 10, 50), new Vector3f(-5, 200, -50))) {
            Vector3f expected = batch.transformProject(new Vector3f(point));
            Vector3f actual = camera.projection.transformProject(camera.view.transformPosition(point));
            assertThat(actual.x).isCloseTo(expected.x, within(1e-4f));
            assertThat(actual.y).isCloseTo(expected.y, within(1e-4f));
            assertThat(actual.z).isStrictlyBetween(-1f, 1f);
        }
        assertThat(camera.projection.m11() < 0).as("y is down").isEqualTo(yDown);
    }

    @Test
    void aScaleOfZeroShowsNothing() {
        assertThat(camera.set(new Matrix4f().scale(0, 1, 1))).isFalse();
    }

    @Test
    void aPerspectiveIsRefused() {
        assertThatThrownBy(() -> camera.set(new Matrix4f().perspective(1, 1, 1, 10)))
                .hasMessageContaining("pass the camera instead");
    }
}
