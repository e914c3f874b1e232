package dev.spindrift.hosts.gdx;

import com.badlogic.gdx.Gdx;
import dev.spindrift.hosts.Photographer;

/** What each libGDX test does once a frame is drawn. */
final class Shoot {
    private Shoot() {}

    static void frame(Photographer photographer) {
        if (!photographer.afterFrame(Gdx.graphics.getBackBufferWidth(), Gdx.graphics.getBackBufferHeight())) {
            Gdx.app.exit();
        }
    }
}
