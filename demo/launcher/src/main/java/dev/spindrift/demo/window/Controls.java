package dev.spindrift.demo.window;

import dev.spindrift.demo.stage.Camera;
import org.joml.Vector3fc;

/** What a {@link Pointer} acts on. */
public interface Controls {
    /** Returns the camera that drags and the wheel steer, and through which clicks are picked. */
    Camera camera();

    /** Reports a click with no drag, at the point of the world that it picked. */
    void clicked(Vector3fc point);
}
