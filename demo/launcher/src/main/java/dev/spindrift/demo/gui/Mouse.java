package dev.spindrift.demo.gui;

import static org.lwjgl.nuklear.Nuklear.NK_BUTTON_LEFT;
import static org.lwjgl.nuklear.Nuklear.nk_input_begin;
import static org.lwjgl.nuklear.Nuklear.nk_input_button;
import static org.lwjgl.nuklear.Nuklear.nk_input_end;
import static org.lwjgl.nuklear.Nuklear.nk_input_motion;
import static org.lwjgl.nuklear.Nuklear.nk_input_scroll;

import java.util.ArrayDeque;
import java.util.Queue;
import org.lwjgl.nuklear.NkContext;
import org.lwjgl.nuklear.NkVec2;

/** The pointer as widgets see it. Each press and release gets a frame of its own, so that slow frames lose none. */
public final class Mouse {
    float x = -1;
    float y = -1;
    boolean pressed;

    private final Queue<Change> changes = new ArrayDeque<>();
    private final NkVec2 wheel = NkVec2.create();
    private float latestX = -1;
    private float latestY = -1;
    private boolean released;

    private record Change(float x, float y, boolean down) {}

    Mouse() {}

    /** Reports a move, in pixels. */
    public void move(float toX, float toY) {
        latestX = toX;
        latestY = toY;
    }

    /** Reports the button going down or up. */
    public void button(boolean down) {
        changes.add(new Change(latestX, latestY, down));
    }

    /** Reports a turn of the wheel. */
    public void scroll(float notches) {
        wheel.y(wheel.y() + notches);
    }

    /** Whether the button went up in this frame. */
    public boolean isReleased() {
        return released;
    }

    void nextFrame(NkContext context) {
        Change change = changes.poll();
        x = change == null ? latestX : change.x();
        y = change == null ? latestY : change.y();
        pressed = change != null && change.down();
        released = change != null && !change.down();
        nk_input_begin(context);
        nk_input_motion(context, (int) x, (int) y);
        if (change != null) {
            nk_input_button(context, NK_BUTTON_LEFT, (int) x, (int) y, change.down());
        }
        nk_input_scroll(context, wheel);
        wheel.y(0);
        nk_input_end(context);
    }
}
