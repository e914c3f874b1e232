package dev.spindrift.demo.show;

import dev.spindrift.ParticleRenderer;
import dev.spindrift.asset.Glsl;
import dev.spindrift.asset.Image;
import dev.spindrift.asset.Resources;
import dev.spindrift.demo.stage.Backdrop;
import dev.spindrift.demo.stage.Camera;
import dev.spindrift.demo.stage.Landscape;
import dev.spindrift.demo.stage.Stage;
import dev.spindrift.demo.stage.Weather;
import dev.spindrift.headless.Framebuffer;
import dev.spindrift.headless.HeadlessContext;

/** Draws a show in the current GL context: its scenery, its lamps and its particles. */
public final class Projector implements AutoCloseable {
    private static final Glsl LIGHTING = Resources.of(Projector.class).glsl("lighting.glsl");

    private final Show show;
    private final Stage stage;
    private final Backdrop backdrop;
    private final Camera camera;
    private final ParticleRenderer renderer;
    private final Runnable particles;

    /** Sets up the show's scenery, to be drawn with so many samples a pixel. */
    public Projector(Show show, int samples) {
        this.show = show;
        stage = new Stage(samples);
        backdrop = show.setting().backdrop().get();
        camera = show.setting().camera().get();
        renderer = ParticleRenderer.builder(show.system()).lighting(LIGHTING).build();
        particles = () -> renderer.render(camera.view(), camera.projection());
        if (backdrop instanceof Landscape landscape) {
            Weather weather = landscape.weather();
            renderer.uniform("sunDirection", weather.sunDirection())
                    .uniform("sunColor", weather.sunColor())
                    .uniform("ambientColor", weather.ambientColor());
        } else {
            renderer.uniform("sunDirection", 0.4f, 0.8f, 0.45f)
                    .uniform("sunColor", 0.8f, 0.8f, 0.8f)
                    .uniform("ambientColor", 0.3f, 0.3f, 0.3f);
        }
    }

    /** Draws one frame of a show with no window, in a context that lasts until the program exits. */
    public static Image still(Show show, Size size) {
        HeadlessContext.shared();
        try (Framebuffer frame =
                        Framebuffer.builder(size.width(), size.height()).build();
                Projector projector = new Projector(show, size.samples())) {
            projector.draw(frame.name(), size.width(), size.height());
            return Image.ofBytes(size.width(), size.height(), frame.readBytes());
        }
    }

    /** The camera, for the user to steer. */
    public Camera camera() {
        return camera;
    }

    /** Draws the show as it stands into an 8-bit framebuffer. */
    public void draw(int framebuffer, int width, int height) {
        if (backdrop instanceof Landscape landscape) {
            show.lamps().light(landscape, renderer);
        }
        stage.render(backdrop, camera, framebuffer, width, height, particles);
    }

    @Override
    public void close() {
        renderer.close();
        backdrop.close();
        stage.close();
    }
}
