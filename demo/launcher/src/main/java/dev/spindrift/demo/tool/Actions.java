package dev.spindrift.demo.tool;

import dev.spindrift.demo.session.Clock;
import dev.spindrift.demo.session.Monitor;
import dev.spindrift.demo.session.Screenshots;
import dev.spindrift.demo.session.Session;
import dev.spindrift.demo.show.Take;
import dev.spindrift.demo.view.View;
import dev.spindrift.demo.window.Window;
import java.nio.file.Path;
import java.util.List;
import org.lwjgl.glfw.GLFW;

/** What both a key and a button can do, with the parts that it is done to. */
record Actions(Window window, Session session, Clock clock, Monitor monitor, Notices notices, Path screenshots) {
    void browse(int by) {
        List<String> names = session.repertoire().names();
        session.open(names.get(Math.floorMod(names.indexOf(session.scene().name()) + by, names.size())));
    }

    void view(View.Kind kind) {
        Take take = session.take();
        session.change(take.as(new View(kind, take.view().stream())));
    }

    void copy() {
        session.attempt(() -> {
            String java = session.java();
            if (java.isEmpty()) {
                notices.say("Nothing to copy: tune something first.");
            } else {
                window.setClipboard(java);
                notices.say("Copied as Java.");
            }
        });
    }

    void screenshot() {
        session.attempt(() -> notices.say("Saved "
                + Screenshots.save(
                        monitor.capture(), screenshots, session.scene().name())));
    }

    void press(int key) {
        switch (key) {
            case GLFW.GLFW_KEY_RIGHT, GLFW.GLFW_KEY_DOWN -> browse(1);
            case GLFW.GLFW_KEY_LEFT, GLFW.GLFW_KEY_UP -> browse(-1);
            case GLFW.GLFW_KEY_SPACE -> clock.toggle();
            case GLFW.GLFW_KEY_PERIOD -> clock.step(1);
            case GLFW.GLFW_KEY_COMMA -> clock.step(-1);
            case GLFW.GLFW_KEY_R -> session.seek(0);
            case GLFW.GLFW_KEY_1 -> view(View.Kind.PICTURE);
            case GLFW.GLFW_KEY_2 -> view(View.Kind.OFFSETS);
            case GLFW.GLFW_KEY_3 -> view(View.Kind.OVERDRAW);
            case GLFW.GLFW_KEY_4 -> view(View.Kind.STREAM);
            case GLFW.GLFW_KEY_B -> monitor.toggleBounds();
            case GLFW.GLFW_KEY_C -> copy();
            case GLFW.GLFW_KEY_S -> screenshot();
            default -> {}
        }
    }
}
