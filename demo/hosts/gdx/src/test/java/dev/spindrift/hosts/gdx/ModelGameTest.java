package dev.spindrift.hosts.gdx;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import dev.spindrift.hosts.Album;
import dev.spindrift.hosts.Fuse;
import dev.spindrift.hosts.Photographer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ModelGameTest {
    enum Window {
        DEFAULT,
        GL3_MULTISAMPLED
    }

    @ParameterizedTest
    @EnumSource(Window.class)
    void aWaveBendsTheSceneAndTheRestOfTheFrameIsKept(Window window) throws Exception {
        new Album(ModelGameTest.class, window)
                .assertWindow(window == Window.DEFAULT ? 0 : 4, 16)
                .assertAtHome("3.3.3")
                .assertCalm("buried");
    }

    public static void main(String[] args) {
        Lwjgl3ApplicationConfiguration config = Desktop.window();
        if (Window.valueOf(args[0]) == Window.GL3_MULTISAMPLED) {
            Desktop.useGl3(config);
            config.setBackBufferConfig(8, 8, 8, 8, 16, 0, 4);
        }
        new Lwjgl3Application(new Posed(), config);
    }

    private static final class Posed extends ModelGame {
        private Photographer photographer;

        Posed() {
            super(new Fuse(Float.MAX_VALUE));
        }

        @Override
        public void create() {
            super.create();
            photographer = Photographer.inArena(particles.system());
        }

        @Override
        public void render() {
            super.render();
            Shoot.frame(photographer);
        }
    }
}
