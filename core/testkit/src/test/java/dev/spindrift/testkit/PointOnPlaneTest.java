package dev.spindrift.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class PointOnPlaneTest {
    @Test
    void aPlaneShowsAllTheWayFromTheNearPlaneToTheFar() {
        Vector3f toEye = new Vector3f(0, 0, 1);
        Vector2f middle = new Vector2f(0.5f);
        try (Studio studio = new Studio(4, 4)) {
            studio.perspective(new Vector3f(), new Vector3f(0, 0, -1), 1);

            assertThat(studio.pointOnPlane(middle, new Vector3f(0, 0, -90), toEye))
                    .matches(point -> point != null && point.distance(0, 0, -90) < 1e-3);
            assertThat(studio.pointOnPlane(middle, new Vector3f(0, 0, -110), toEye))
                    .isNull();
            assertThat(studio.pointOnPlane(middle, new Vector3f(0, 0, 5), toEye))
                    .isNull();
        }
    }
}
