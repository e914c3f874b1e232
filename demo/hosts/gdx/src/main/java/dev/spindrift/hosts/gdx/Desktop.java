package dev.spindrift.hosts.gdx;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import dev.spindrift.asset.Resources;
import dev.spindrift.hosts.Screen;

/** The games' window. */
final class Desktop {
    private Desktop() {}

    /** libGDX's defaults, which include 16 bits of depth and, but for macOS, the driver's newest compatible context. */
    static Lwjgl3ApplicationConfiguration window() {
        Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
        config.setTitle("Spindrift in libGDX");
        config.setWindowedMode(Screen.WIDTH, Screen.HEIGHT);
        config.disableAudio(true);
        if (Screen.prepareMac()) {
            useGl3(config);
        }
        return config;
    }

    /** On macOS this gives a core profile, where libGDX's own shaders need a newer dialect. */
    static void useGl3(Lwjgl3ApplicationConfiguration config) {
        config.setOpenGLEmulation(Lwjgl3ApplicationConfiguration.GLEmulation.GL30, 3, 3);
        ShaderProgram.prependVertexCode =
                Resources.of(Desktop.class).glsl("core.vert.glsl").text();
        ShaderProgram.prependFragmentCode =
                Resources.of(Desktop.class).glsl("core.frag.glsl").text();
    }
}
