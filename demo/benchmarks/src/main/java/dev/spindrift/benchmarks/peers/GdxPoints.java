package dev.spindrift.benchmarks.peers;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g3d.attributes.BlendingAttribute;
import com.badlogic.gdx.graphics.g3d.particles.ParticleController;
import com.badlogic.gdx.graphics.g3d.particles.ParticleShader;
import com.badlogic.gdx.graphics.g3d.particles.ParticleSorter;
import com.badlogic.gdx.graphics.g3d.particles.batches.PointSpriteParticleBatch;
import com.badlogic.gdx.graphics.g3d.particles.emitters.RegularEmitter;
import com.badlogic.gdx.graphics.g3d.particles.influencers.ColorInfluencer;
import com.badlogic.gdx.graphics.g3d.particles.influencers.DynamicsInfluencer;
import com.badlogic.gdx.graphics.g3d.particles.influencers.RegionInfluencer;
import com.badlogic.gdx.graphics.g3d.particles.influencers.ScaleInfluencer;
import com.badlogic.gdx.graphics.g3d.particles.influencers.SpawnInfluencer;
import com.badlogic.gdx.graphics.g3d.particles.renderers.PointSpriteRenderer;
import com.badlogic.gdx.graphics.g3d.particles.values.PointSpawnShapeValue;
import com.badlogic.gdx.graphics.g3d.particles.values.ScaledNumericValue;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import dev.spindrift.benchmarks.work.Contender;
import dev.spindrift.benchmarks.work.Fountains;
import java.util.Arrays;
import org.joml.Vector3fc;

/** libGDX's 3D particles as point sprites, all in one batch that never has to grow. */
public final class GdxPoints implements Contender {
    private final Texture texture = GdxPlatform.texture();
    private final PointSpriteParticleBatch batch;
    private final ParticleController[] controllers;

    public GdxPoints(Fountains fountains) {
        // The births of a frame share a lifetime, so its live count wanders by a tenth with the seed.
        MathUtils.random.setSeed(1);
        int capacity = fountains.capacity() * fountains.instances();
        batch = new PointSpriteParticleBatch(
                capacity,
                new ParticleShader.Config(ParticleShader.ParticleType.Point),
                new BlendingAttribute(
                        GL20.GL_SRC_ALPHA, fountains.sorted() ? GL20.GL_ONE_MINUS_SRC_ALPHA : GL20.GL_ONE),
                null);
        batch.ensureCapacity(capacity);
        batch.setCamera(camera());
        if (!fountains.sorted()) {
            batch.setSorter(new ParticleSorter.None());
        }
        controllers = new ParticleController[fountains.instances()];
        Arrays.setAll(controllers, i -> start(fountains, Fountains.place(i)));
    }

    private static Camera camera() {
        Camera camera = new PerspectiveCamera(60, 16, 9);
        camera.position.set(vector(Fountains.EYE));
        camera.direction.set(vector(Fountains.FORWARD));
        camera.update();
        return camera;
    }

    private ParticleController start(Fountains fountains, Vector3fc place) {
        RegularEmitter emitter = new RegularEmitter();
        emitter.setMaxParticleCount(fountains.capacity());
        // Times are in ms. It picks one lifetime for each loop, so the loops are as short as can be.
        emitter.getDuration().setLow(1);
        emitter.getLife().setHigh(1000 * Fountains.SHORTEST_LIFE, 1000 * Fountains.LONGEST_LIFE);
        emitter.getEmission().setHigh(fountains.rate());

        ScaleInfluencer size = new ScaleInfluencer();
        overLife(size.value, Fountains.FIRST_SIZE, Fountains.LAST_SIZE);
        ColorInfluencer.Single color = new ColorInfluencer.Single();
        overLife(color.alphaValue, Fountains.FIRST_COLOR.alpha(), Fountains.LAST_COLOR.alpha());
        color.colorValue.setTimeline(GdxPlatform.line());
        color.colorValue.setColors(GdxPlatform.colors());

        ParticleController controller = new ParticleController(
                "fountain",
                emitter,
                new PointSpriteRenderer(batch),
                new RegionInfluencer.Single(texture),
                new SpawnInfluencer(new PointSpawnShapeValue()),
                size,
                color,
                new DynamicsInfluencer(new Ballistics()));
        controller.setTranslation(vector(place));
        controller.init();
        controller.start();
        return controller;
    }

    private static void overLife(ScaledNumericValue value, float first, float last) {
        value.setTimeline(GdxPlatform.line());
        value.setScaling(GdxPlatform.line());
        value.setLow(first);
        value.setHigh(last);
    }

    private static Vector3 vector(Vector3fc from) {
        return new Vector3(from.x(), from.y(), from.z());
    }

    @Override
    public void update() {
        for (ParticleController controller : controllers) {
            controller.update(STEP);
        }
    }

    @Override
    public void fill() {
        batch.begin();
        for (ParticleController controller : controllers) {
            controller.draw();
        }
        batch.end();
    }

    @Override
    public long live() {
        return Arrays.stream(controllers)
                .mapToLong(controller -> controller.particles.size)
                .sum();
    }
}
