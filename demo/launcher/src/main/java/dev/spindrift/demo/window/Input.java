package dev.spindrift.demo.window;

/** Takes a {@link Window}'s mouse and keyboard. Positions are in pixels from the top left. */
public interface Input {
    /** The pointer has moved. */
    void moved(float x, float y);

    /** The left button has gone down or up, where the pointer last moved to. */
    void button(boolean down);

    /** The wheel has turned by so many notches, away from the user. */
    void scrolled(float notches);

    /** A key has gone down, as a {@code GLFW_KEY_} code. Escape is not reported: it closes the window. */
    void pressed(int key);

    /** A file has been dropped on the window. */
    void dropped(String path);
}
