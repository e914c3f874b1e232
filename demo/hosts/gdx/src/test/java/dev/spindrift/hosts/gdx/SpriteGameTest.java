package dev.spindrift.hosts.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.GL20;
import dev.spindrift.hosts.Album;
import dev.spindrift.hosts.Fuse;
import dev.spindrift.hosts.Photographer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SpriteGameTest {
    enum Window {
        DEFAULT,
        GL3
    }

    @ParameterizedTest
    @EnumSource(Window.class)
    void aWaveBendsTheSceneAndTheRestOfTheBatchIsKeptWhateverTheDepthBufferHolds(Window window) throws Exception {
        new Album(SpriteGameTest.class, window).assertAtHome("3.3.3");
    }

    public static void main(String[] args) {
        Lwjgl3ApplicationConfiguration config = Desktop.window();
        if (Window.valueOf(args[0]) == Window.GL3) {
            Desktop.useGl3(config);
        }
        new Lwjgl3Application(new Posed(), config);
    }

    private static final class Posed extends SpriteGame {
        private Photographer photographer;

        Posed() {
            super(new Fuse(Float.MAX_VALUE));
        }

        @Override
        public void create() {
            super.create();
            photographer = Photographer.inPixels(particles.system());
        }

        @Override
        public void render() {
            Gdx.gl.glClearDepthf(0);
            Gdx.gl.glClear(GL20.GL_DEPTH_BUFFER_BIT);
            super.render();
            Shoot.frame(photographer);
        }
    }
}
