package dev.spindrift.demo.show;

import dev.spindrift.ParticleRenderer;
import dev.spindrift.asset.Glsl;
import dev.spindrift.asset.Resources;
import dev.spindrift.effect.Backend;

/** A show with the renderer that draws it, in the current GL context. */
public final class Screening implements AutoCloseable {
    private static final Glsl LIGHTING = Resources.of(Screening.class).glsl("lighting.glsl");

    private final Show show;
    private final ParticleRenderer renderer;

    private Screening(Show show, ParticleRenderer renderer) {
        this.show = show;
        this.renderer = renderer;
    }

    /** Plays a scene up to a time. The renderer is made first, as the GPU can't simulate without one. */
    public static Screening at(double time, Scene scene, Take take) {
        Show show = new Show(time, scene, take);
        Screening screening = new Screening(
                show, ParticleRenderer.builder(show.system()).lighting(LIGHTING).build());
        try {
            show.begin(take.backend() != Backend.CPU && screening.renderer.hasComputeGpu());
        } catch (RuntimeException e) {
            screening.close();
            throw e;
        }
        return screening;
    }

    /** What is played. */
    public Show show() {
        return show;
    }

    /** What draws it. */
    public ParticleRenderer renderer() {
        return renderer;
    }

    @Override
    public void close() {
        renderer.close();
        show.close();
    }
}
