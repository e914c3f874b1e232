package dev.spindrift.jme;

import com.jme3.post.FilterPostProcessor;
import com.jme3.post.SceneProcessor;
import com.jme3.profile.AppProfiler;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.texture.FrameBuffer;
import dev.spindrift.ParticleRenderer;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/** Draws the particles in one viewport, once its scene is drawn. */
final class ViewPortPainter implements SceneProcessor {
    private final ViewPort viewPort;
    private final Supplier<ParticleRenderer> renderer;
    private final float[] columns = new float[16];
    private final Matrix4f view = new Matrix4f();
    private final Matrix4f projection = new Matrix4f();
    private @Nullable RenderManager manager;

    ViewPortPainter(ViewPort viewPort, Supplier<ParticleRenderer> renderer) {
        this.viewPort = viewPort;
        this.renderer = renderer;
    }

    /**
     * Goes just before the filters, which use up the scene's colour and depth, and so after the shadows. Games add
     * processors at any time, so this is done in each frame.
     */
    void takePlace() {
        List<SceneProcessor> processors = viewPort.getProcessors();
        int place = 0;
        for (int i = 0; i < processors.size() && !(processors.get(i) instanceof FilterPostProcessor); i++) {
            place += equals(processors.get(i)) ? 0 : 1;
        }
        if (place == processors.size() || !equals(processors.get(place))) {
            processors.remove(this);
            processors.add(place, this);
        }
    }

    void leave() {
        viewPort.removeProcessor(this);
    }

    @Override
    public void postFrame(FrameBuffer target) {
        // An earlier processor may have left its own target and camera set.
        Camera camera = viewPort.getCamera();
        Objects.requireNonNull(manager).getRenderer().setFrameBuffer(target);
        manager.setCamera(camera, false);
        camera.getViewMatrix().get(columns, false);
        view.set(columns);
        camera.getProjectionMatrix().get(columns, false);
        renderer.get().render(view, projection.set(columns));
    }

    @Override
    public void initialize(RenderManager newManager, ViewPort same) {
        manager = newManager;
    }

    @Override
    public boolean isInitialized() {
        return manager != null;
    }

    @Override
    public void reshape(ViewPort same, int width, int height) {}

    @Override
    public void preFrame(float seconds) {}

    @Override
    public void postQueue(RenderQueue queue) {}

    @Override
    public void cleanup() {}

    @Override
    public void setProfiler(AppProfiler profiler) {}
}
