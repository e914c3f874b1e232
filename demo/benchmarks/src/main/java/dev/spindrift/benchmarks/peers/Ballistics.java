package dev.spindrift.benchmarks.peers;

import com.badlogic.gdx.graphics.g3d.particles.ParallelArray.FloatChannel;
import com.badlogic.gdx.graphics.g3d.particles.ParticleChannels;
import com.badlogic.gdx.graphics.g3d.particles.influencers.DynamicsModifier;
import com.badlogic.gdx.math.MathUtils;
import dev.spindrift.benchmarks.work.Fountains;

/**
 * A velocity at birth and plain gravity, as an expert in libGDX would write them. Its stock modifiers have no velocity
 * at birth, and work out sines for each particle in each frame.
 */
final class Ballistics extends DynamicsModifier {
    private static final float SIDEWAYS = 2.5f;

    private float[] accelerations = {};
    private float[] previous = {};

    @Override
    public void allocateChannels() {
        accelerations = controller.particles.<FloatChannel>addChannel(ParticleChannels.Acceleration).data;
        previous = controller.particles.<FloatChannel>addChannel(ParticleChannels.PreviousPosition).data;
    }

    /** libGDX integrates by Verlet's rule, so a velocity is the way from the previous position. */
    @Override
    public void activateParticles(int first, int count) {
        float step = controller.deltaTime;
        for (int at = 3 * first; at < 3 * (first + count); at += 3) {
            previous[at] -= MathUtils.random(-SIDEWAYS, SIDEWAYS) * step;
            previous[at + 1] -= MathUtils.random(Fountains.SLOWEST, Fountains.FASTEST) * step;
            previous[at + 2] -= MathUtils.random(-SIDEWAYS, SIDEWAYS) * step;
        }
    }

    @Override
    public void update() {
        int end = 3 * controller.particles.size;
        for (int y = 1; y < end; y += 3) {
            accelerations[y] -= Fountains.GRAVITY;
        }
    }

    @Override
    public Ballistics copy() {
        return new Ballistics();
    }
}
