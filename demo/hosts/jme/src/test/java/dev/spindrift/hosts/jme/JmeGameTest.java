package dev.spindrift.hosts.jme;

import com.jme3.math.ColorRGBA;
import com.jme3.post.FilterPostProcessor;
import com.jme3.post.filters.ColorOverlayFilter;
import com.jme3.renderer.Camera;
import com.jme3.renderer.ViewPort;
import com.jme3.system.AppSettings;
import dev.spindrift.hosts.Album;
import dev.spindrift.hosts.Arena;
import dev.spindrift.hosts.Fuse;
import dev.spindrift.hosts.Photographer;
import dev.spindrift.hosts.Screen;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JmeGameTest {
    private static final String LWJGL = "3.3.6";

    enum Setup {
        DEFAULT,
        MULTISAMPLED,
        FILTERED,
        FILTERED_MULTISAMPLED,
        FILTERED_WITHOUT_GAMMA
    }

    @Test
    void aWaveBendsTheSceneInEachChosenViewPortAndStillDoesAfterARestart() throws Exception {
        Album album = new Album(JmeGameTest.class, Setup.DEFAULT);
        album.assertAtHome(LWJGL).assertCalm("buried").assertCalm("disabled");
        album.assertPainted("restarted", Screen.WIDTH / 2, Screen.HEIGHT / 2, true);
        album.assertPainted("split", Screen.WIDTH / 8, Screen.HEIGHT / 8, true);
        album.assertPainted("split", Screen.WIDTH * 7 / 8, Screen.HEIGHT / 8, true);
        album.assertPainted("split", Screen.WIDTH / 2, Screen.HEIGHT / 2, false);
    }

    @Test
    void aWaveBendsAMultisampledWindow() throws Exception {
        new Album(JmeGameTest.class, Setup.MULTISAMPLED)
                .assertWindow(4, 24)
                .assertAtHome(LWJGL)
                .assertCalm("buried");
    }

    /** The filter halves the blue of the paint, 0x8040c0: half of its light is 0x8c, and half of its value is 0x60. */
    @ParameterizedTest
    @CsvSource({"FILTERED, 0x80408c", "FILTERED_MULTISAMPLED, 0x80408c", "FILTERED_WITHOUT_GAMMA, 0x804060"})
    void filtersActOnTheParticles(Setup setup, int paint) throws Exception {
        new Album(JmeGameTest.class, setup).assertAtHome(LWJGL, paint).assertCalm("buried");
    }

    public static void main(String[] args) {
        Setup setup = Setup.valueOf(args[0]);
        AppSettings window = JmeGame.window();
        window.setSamples(setup == Setup.MULTISAMPLED ? 4 : 0);
        window.setGammaCorrection(setup != Setup.FILTERED_WITHOUT_GAMMA);
        new Posed(setup, window).start();
    }

    private static final class Posed extends JmeGame {
        private final Setup setup;
        private final Photographer photographer = Photographer.inArena(particles.system());

        Posed(Setup setup, AppSettings window) {
            super(new Fuse(Float.MAX_VALUE), window);
            this.setup = setup;
            setPauseOnLostFocus(false);
        }

        @Override
        public void simpleInitApp() {
            super.simpleInitApp();
            if (setup == Setup.DEFAULT) {
                photographer
                        .then("disabled", () -> paintWith(() -> particles.setEnabled(false)))
                        .then("enabled", () -> paintWith(() -> particles.setEnabled(true)))
                        .then("restarted", () -> paintWith(this::restart))
                        .then("split", () -> paintWith(() -> particles.drawIn(corner(0), corner(0.75f))));
            } else if (setup != Setup.MULTISAMPLED) {
                FilterPostProcessor filters = new FilterPostProcessor(assetManager);
                filters.setNumSamples(setup == Setup.FILTERED_MULTISAMPLED ? 4 : 1);
                filters.addFilter(new ColorOverlayFilter(new ColorRGBA(1, 1, 0.5f, 1)));
                viewPort.addProcessor(filters);
            }
        }

        private void paintWith(Runnable change) {
            change.run();
            photographer.paint(Arena.FOCUS, 2);
        }

        private ViewPort corner(float left) {
            Camera camera = cam.clone();
            camera.setViewPort(left, left + 0.25f, 0, 0.25f);
            ViewPort corner = renderManager.createMainView("corner", camera);
            corner.setClearFlags(true, true, true);
            corner.attachScene(rootNode);
            return corner;
        }

        @Override
        public void update() {
            super.update();
            if (!photographer.afterFrame(context.getFramebufferWidth(), context.getFramebufferHeight())) {
                stop();
            }
        }

        /** The engine would show a dialog, and exit with 0. */
        @Override
        public void handleError(String message, Throwable cause) {
            new AssertionError(message, cause).printStackTrace();
            Runtime.getRuntime().halt(1);
        }
    }
}
