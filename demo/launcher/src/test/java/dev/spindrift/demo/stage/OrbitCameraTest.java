package dev.spindrift.demo.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class OrbitCameraTest {
    private final OrbitCamera camera = new OrbitCamera(new Vector3f(1, 2, 3), 10, 0.7f, 0.2f);

    @Test
    void aPickedPointIsOnTheGroundAndUnderTheCursor() {
        camera.setAspect(1.5f);
        Vector3f point = new Vector3f();
        assertThat(camera.pick(0.2f, 0.9f, point)).isTrue();
        assertThat(point.y).isZero();

        point.mulPosition(camera.view()).mulProject(camera.projection());
        assertThat(point.x).isCloseTo(-0.6f, within(1e-4f));
        assertThat(point.y).isCloseTo(-0.8f, within(1e-4f));
    }

    @Test
    void theSkyCannotBePicked() {
        assertThat(camera.pick(0.5f, 0, new Vector3f())).isFalse();
    }

    @Test
    void noDragOrZoomTakesTheEyeUnderground() {
        camera.drag(0, -10);
        camera.zoom(-100);
        assertThat(camera.view().originAffine(new Vector3f()).y).isPositive();
    }
}
