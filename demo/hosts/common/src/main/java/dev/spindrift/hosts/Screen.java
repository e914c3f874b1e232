package dev.spindrift.hosts;

import org.lwjgl.system.Configuration;
import org.lwjgl.system.Platform;

/** The games' window, and the health bar that each draws after the particles. Lengths are from the bottom left. */
public final class Screen {
    public static final int WIDTH = 960;
    public static final int HEIGHT = 540;
    public static final String HINT = "Click to set off a blast";

    public static final int BAR_X = 24;
    public static final int BAR_Y = 504;
    public static final int BAR_WIDTH = 180;
    public static final int BAR_HEIGHT = 12;
    public static final int BAR_COLOR = 0x50c878;

    private Screen() {}

    /** Lets a window open from any thread on macOS, and returns whether that is where we are. */
    public static boolean prepareMac() {
        boolean mac = Platform.get() == Platform.MACOSX;
        if (mac) {
            Configuration.GLFW_LIBRARY_NAME.set("glfw_async");
        }
        return mac;
    }
}
