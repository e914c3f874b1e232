package dev.spindrift.demo.window;

import dev.spindrift.demo.stage.Camera;
import org.joml.Vector3fc;

/** What a {@link Window}'s mouse and keyboard act on. */
public interface Controls {
    /** Returns the camera that drags and the wheel steer, and through which clicks are picked. */
    Camera camera();

    /** Reports a click with no drag, at the point of the world that it picked. */
    void clicked(Vector3fc point);

    /** Reports a key going down, as a {@code GLFW_KEY_} code. Escape is not reported: it closes the window. */
    void pressed(int key);
}
