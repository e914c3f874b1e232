package dev.spindrift.demo.cli;

import dev.spindrift.demo.show.Projector;
import dev.spindrift.demo.show.Scene;
import dev.spindrift.demo.show.Screening;
import dev.spindrift.demo.stage.Camera;
import dev.spindrift.demo.window.Controls;
import dev.spindrift.demo.window.Window;
import java.util.List;
import java.util.function.Function;
import org.joml.Vector3fc;
import org.lwjgl.glfw.GLFW;

/** Plays scenes in a window, one at a time, and acts on its mouse and keys. */
final class Viewer implements Controls {
    static final String CONTROLS = "Click: play. Drag, wheel: look. Left, right: scene. Space: pause. R: restart.";

    private static final int SAMPLES = 4;

    private final Window window;
    private final List<Scene> scenes;
    private final Function<Scene, Screening> start;
    private Playing playing;
    private boolean paused;

    private record Playing(int index, Screening screening, Projector projector) {
        void close() {
            projector.close();
            screening.close();
        }
    }

    private Viewer(Window window, List<Scene> scenes, Function<Scene, Screening> start) {
        this.window = window;
        this.scenes = scenes;
        this.start = start;
        playing = open(0);
    }

    /** Plays from the first scene until the user has had enough, and closes the window. */
    static void run(Window window, List<Scene> scenes, Function<Scene, Screening> start) {
        try (window) {
            Viewer viewer = new Viewer(window, scenes, start);
            window.run(viewer, viewer::paint);
            viewer.playing.close();
        }
    }

    @Override
    public Camera camera() {
        return playing.projector().camera();
    }

    @Override
    public void clicked(Vector3fc point) {
        playing.screening().show().click(point);
    }

    @Override
    public void pressed(int key) {
        switch (key) {
            case GLFW.GLFW_KEY_RIGHT -> step(1);
            case GLFW.GLFW_KEY_LEFT -> step(-1);
            case GLFW.GLFW_KEY_R -> step(0);
            case GLFW.GLFW_KEY_SPACE -> paused = !paused;
            default -> {}
        }
    }

    private void paint(int width, int height, float seconds) {
        if (!paused) {
            playing.screening().show().advance(seconds);
        }
        playing.projector().draw(playing.screening(), 0, width, height);
    }

    private void step(int by) {
        playing.close();
        playing = open(Math.floorMod(playing.index() + by, scenes.size()));
        paused = false;
    }

    private Playing open(int index) {
        Scene scene = scenes.get(index);
        window.setTitle("Spindrift: " + scene.name() + "  |  " + CONTROLS);
        Screening screening = start.apply(scene);
        return new Playing(index, screening, new Projector(scene.setting(), SAMPLES));
    }
}
