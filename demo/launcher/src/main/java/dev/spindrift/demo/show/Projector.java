package dev.spindrift.demo.show;

import dev.spindrift.ParticleRenderer;
import dev.spindrift.demo.stage.Backdrop;
import dev.spindrift.demo.stage.Camera;
import dev.spindrift.demo.stage.Landscape;
import dev.spindrift.demo.stage.Stage;
import dev.spindrift.demo.stage.Weather;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Draws screenings in a setting, in the current GL context: the scenery, the lamps and the particles. */
public final class Projector implements AutoCloseable {
    private static final Vector3fc STUDIO_SUN = new Vector3f(0.4f, 0.8f, 0.45f);
    private static final Vector3fc STUDIO_LIGHT = new Vector3f(0.8f);
    private static final Vector3fc STUDIO_AMBIENT = new Vector3f(0.3f);

    private final Stage stage;
    private final Backdrop backdrop;
    private final Camera camera;

    /** Sets up scenery, to be drawn with so many samples a pixel. */
    public Projector(Setting setting, int samples) {
        backdrop = setting.backdrop().get();
        camera = setting.camera().get();
        stage = new Stage(samples);
    }

    /** The camera, for the user to steer. */
    public Camera camera() {
        return camera;
    }

    /** Draws a screening as it stands into an 8-bit framebuffer. */
    public void draw(Screening screening, int framebuffer, int width, int height) {
        ParticleRenderer renderer = screening.renderer();
        if (backdrop instanceof Landscape landscape) {
            Weather weather = landscape.weather();
            light(renderer, weather.sunDirection(), weather.sunColor(), weather.ambientColor());
            screening.show().lamps().light(landscape, renderer);
        } else {
            light(renderer, STUDIO_SUN, STUDIO_LIGHT, STUDIO_AMBIENT);
        }
        stage.render(
                backdrop,
                camera,
                framebuffer,
                width,
                height,
                () -> renderer.render(camera.view(), camera.projection()));
    }

    @Override
    public void close() {
        backdrop.close();
        stage.close();
    }

    private static void light(ParticleRenderer renderer, Vector3fc direction, Vector3fc sun, Vector3fc ambient) {
        renderer.uniform("sunDirection", direction).uniform("sunColor", sun).uniform("ambientColor", ambient);
    }
}
