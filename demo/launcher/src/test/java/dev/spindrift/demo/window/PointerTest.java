package dev.spindrift.demo.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spindrift.demo.stage.Camera;
import dev.spindrift.demo.stage.FlatCamera;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;

class PointerTest implements Controls {
    private final Camera camera = new FlatCamera(80, 45, 90);
    private final List<Vector3fc> clicks = new ArrayList<>();
    private final Pointer pointer = new Pointer(this);

    @Test
    void aSmallSlipIsStillAClickWhereTheButtonWentDown() {
        pointer.press(40, 30);
        pointer.move(42, 31, 160, 90);
        pointer.release(160, 90);
        assertThat(clicks).hasSize(1);
        assertThat(clicks.get(0).distance(40, 60, 0)).isLessThan(1e-4f);
    }

    @Test
    void aDragCarriesTheWorldAlongAndIsNoClick() {
        pointer.press(40, 30);
        pointer.move(70, 30, 160, 90);
        pointer.move(80, 45, 160, 90);
        pointer.release(160, 90);
        pointer.move(0, 0, 160, 90);

        Vector3f center = new Vector3f();
        camera.pick(0.5f, 0.5f, center);
        assertThat(center.distance(40, 60, 0)).isLessThan(1e-4f);
        assertThat(clicks).isEmpty();
    }

    @Override
    public Camera camera() {
        return camera;
    }

    @Override
    public void clicked(Vector3fc point) {
        clicks.add(point);
    }
}
