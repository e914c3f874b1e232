package dev.spindrift.benchmarks.peers;

import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.plugins.ClasspathLocator;
import com.jme3.effect.ParticleEmitter;
import com.jme3.effect.ParticleMesh;
import com.jme3.material.Material;
import com.jme3.material.plugins.J3MLoader;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Node;
import dev.spindrift.benchmarks.work.Contender;
import dev.spindrift.benchmarks.work.Fountains;
import dev.spindrift.value.Color;
import java.util.Arrays;
import org.joml.Vector3fc;

/** jMonkeyEngine's particles as points, through the calls that its main loop makes. It can't sort them. */
public final class JmePoints implements Contender {
    private final Node scene = new Node();
    private final ViewPort viewPort = new ViewPort("benchmark", new Camera(1920, 1080));
    private final ParticleEmitter[] emitters;

    public JmePoints(Fountains fountains) {
        Camera camera = viewPort.getCamera();
        camera.setFrustumPerspective(60, 16f / 9, 1, 1000);
        camera.setLocation(vector(Fountains.EYE));
        camera.lookAtDirection(vector(Fountains.FORWARD), Vector3f.UNIT_Y);

        AssetManager assets = new DesktopAssetManager(false);
        assets.registerLoader(J3MLoader.class, "j3md");
        assets.registerLocator("/", ClasspathLocator.class);
        Material material = new Material(assets, "Common/MatDefs/Misc/Particle.j3md");

        emitters = new ParticleEmitter[fountains.instances()];
        for (int i = 0; i < emitters.length; i++) {
            emitters[i] = emitter(fountains);
            emitters[i].setMaterial(material);
            emitters[i].setLocalTranslation(vector(Fountains.place(i)));
            scene.attachChild(emitters[i]);
        }
    }

    private static ParticleEmitter emitter(Fountains fountains) {
        ParticleEmitter emitter = new ParticleEmitter("fountain", ParticleMesh.Type.Point, fountains.capacity());
        emitter.setParticlesPerSec(fountains.rate());
        emitter.setLowLife(Fountains.SHORTEST_LIFE);
        emitter.setHighLife(Fountains.LONGEST_LIFE);
        // It mixes a fifth of a random velocity into this one, which leaves a mean of 10.
        emitter.getParticleInfluencer().setInitialVelocity(new Vector3f(0, 12.5f, 0));
        emitter.getParticleInfluencer().setVelocityVariation(0.2f);
        emitter.setGravity(0, Fountains.GRAVITY, 0);
        emitter.setStartSize(Fountains.FIRST_SIZE);
        emitter.setEndSize(Fountains.LAST_SIZE);
        emitter.setStartColor(color(Fountains.FIRST_COLOR));
        emitter.setEndColor(color(Fountains.LAST_COLOR));
        return emitter;
    }

    private static Vector3f vector(Vector3fc from) {
        return new Vector3f(from.x(), from.y(), from.z());
    }

    private static ColorRGBA color(Color from) {
        return new ColorRGBA(from.red(), from.green(), from.blue(), from.alpha());
    }

    @Override
    public void update() {
        scene.updateLogicalState(STEP);
        scene.updateGeometricState();
    }

    @Override
    public void fill() {
        for (ParticleEmitter emitter : emitters) {
            emitter.runControlRender(null, viewPort);
        }
    }

    @Override
    public long live() {
        return Arrays.stream(emitters)
                .flatMap(emitter -> Arrays.stream(emitter.getParticles()))
                .filter(particle -> particle.life != 0)
                .count();
    }
}
