package dev.spindrift.demo.tool;

import dev.spindrift.demo.gui.Area;
import dev.spindrift.demo.gui.Mouse;
import dev.spindrift.demo.stage.Camera;
import dev.spindrift.demo.tweak.Names;
import dev.spindrift.demo.window.Controls;
import dev.spindrift.demo.window.Input;
import dev.spindrift.demo.window.Pointer;
import org.joml.Vector3fc;
import org.lwjgl.glfw.GLFW;

/** Sends the window's input to the panels, or to the show if it is on the picture. */
final class Router implements Input, Controls {
    private final Actions actions;
    private final Mouse mouse;
    private final Pointer pointer = new Pointer(this);
    private Area picture = new Area(0, 0, 1, 1);
    private float x;
    private float y;
    private boolean heldOnPicture;
    private boolean hidden;

    Router(Actions actions, Mouse mouse) {
        this.actions = actions;
        this.mouse = mouse;
    }

    void setPicture(Area area) {
        picture = area;
    }

    boolean hidesPanels() {
        return hidden;
    }

    @Override
    public void moved(float toX, float toY) {
        x = toX;
        y = toY;
        if (heldOnPicture) {
            pointer.move(x - picture.x(), y - picture.y(), (int) picture.width(), (int) picture.height());
        } else {
            mouse.move(x, y);
        }
    }

    @Override
    public void button(boolean down) {
        if (down && picture.contains(x, y)) {
            heldOnPicture = true;
            pointer.press(x - picture.x(), y - picture.y());
        } else if (heldOnPicture) {
            heldOnPicture = false;
            pointer.release((int) picture.width(), (int) picture.height());
        } else {
            mouse.button(down);
        }
    }

    @Override
    public void scrolled(float notches) {
        if (picture.contains(x, y)) {
            camera().zoom(notches);
        } else {
            mouse.scroll(notches);
        }
    }

    @Override
    public void pressed(int key) {
        if (key == GLFW.GLFW_KEY_H) {
            hidden = !hidden;
        } else {
            actions.press(key);
        }
    }

    @Override
    public void dropped(String path) {
        actions.session().attempt(() -> actions.session().setBackdrop(Names.path(path)));
    }

    @Override
    public Camera camera() {
        return actions.session().projector().camera();
    }

    @Override
    public void clicked(Vector3fc point) {
        actions.session().attempt(() -> actions.session().show().click(point));
    }
}
