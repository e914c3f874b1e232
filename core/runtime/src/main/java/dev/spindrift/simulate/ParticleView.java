package dev.spindrift.simulate;

import dev.spindrift.compile.Given;
import dev.spindrift.play.Birth;
import dev.spindrift.play.LiveParticle;
import dev.spindrift.play.Particles;
import java.util.function.Consumer;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The game's way to one instance's particles in one pool. */
final class ParticleView implements Particles {
    private final Playback playback;
    private final Workspace workspace;
    private Pool pool;
    private long emitted;

    ParticleView(Playback playback, Pool pool) {
        this.playback = playback;
        this.pool = pool;
        workspace = pool.workspace;
    }

    ParticleView follow(Pool successor) {
        pool = successor;
        return this;
    }

    /** Whether its instance plays, and has not been replaced by a definition without its emitter. */
    private boolean isAlive() {
        return playback.isAlive() && pool.population == playback.population;
    }

    @Override
    public int count() {
        workspace.requireNoFunction("count");
        playback.simulation.settle(pool.population);
        pool.census();
        return isAlive() ? playback.run.emissions[pool.number].live : 0;
    }

    @Override
    public void forEach(Consumer<? super LiveParticle> action) {
        workspace.requireNoFunction("forEach");
        playback.simulation.settle(pool.population);
        if (!isAlive()) {
            return;
        }
        try {
            if (pool instanceof GpuPool onGpu) {
                playback.simulation.read(onGpu);
            }
            pool.cursor().visit(playback.run.row, action);
        } finally {
            if (pool instanceof GpuPool onGpu && workspace.callbacks == 0) {
                onGpu.dropCopy();
            }
        }
    }

    @Override
    public @Nullable LiveParticle find(long id) {
        workspace.requireNoFunction("find");
        pool.cursor().requireWritable();
        bringUpToDate();
        if (workspace.callbacks == 0) {
            workspace.nursery.flush();
        }
        return isAlive() && pool.cursor().find(playback.run.row, id) ? pool.cursor() : null;
    }

    @Override
    public long emit(Birth birth) {
        workspace.requireIdle("emit");
        for (int i = 0; i < birth.streamCount(); i++) {
            pool.cursor().givenSlot(birth.streamAt(i));
        }
        bringUpToDate();
        Run run = playback.run;
        if (!isAlive() || pool.admit(run.emissions[pool.number], 1) == 0) {
            return NONE;
        }
        Nursery nursery = workspace.nursery;
        long id = nursery.add(pool, run.row, Seeds.mix(~playback.seed, pool.number) + emitted, emitted++, 0);
        nursery.tag(birth.tag());
        run.emissions[pool.number].schedule.giveProgress();
        Vector3fc position = birth.position();
        if (position != null) {
            nursery.give(Given.PLACED, 1);
            nursery.give(Given.EXACT, 1);
            nursery.give(Given.PLACE, position);
        }
        Vector3fc velocity = birth.velocity();
        if (velocity != null) {
            nursery.give(Given.AIMED, 1);
            nursery.give(Given.VELOCITY, velocity);
        }
        for (int i = 0; i < birth.streamCount(); i++) {
            int slot = pool.cursor().givenSlot(birth.streamAt(i));
            nursery.give(slot, 1);
            for (int component = 0; component < birth.streamAt(i).width(); component++) {
                nursery.give(slot + 1 + component, birth.valueAt(i).get(component));
            }
        }
        return id;
    }

    /** A full settling would cost a pass over the pool for each particle that the game kills. */
    private void bringUpToDate() {
        if (playback.isSeeking()) {
            playback.simulation.settle();
        }
    }
}
