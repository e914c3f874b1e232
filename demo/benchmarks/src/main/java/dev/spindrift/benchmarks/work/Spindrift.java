package dev.spindrift.benchmarks.work;

import dev.spindrift.ParticleSystem;
import dev.spindrift.Uploads;
import dev.spindrift.effect.Effect;
import dev.spindrift.effect.EmitterBuilder;
import dev.spindrift.play.EffectHandle;
import java.util.stream.IntStream;

/** A particle system, updated and packed as in a game. */
public final class Spindrift implements Contender {
    private final ParticleSystem system;
    private final Uploads uploads;
    private Runnable game = () -> {};

    public Spindrift() {
        this(ParticleSystem.builder());
    }

    public Spindrift(ParticleSystem.Builder settings) {
        system = settings.seed(1).build();
        uploads = new Uploads(system, Fountains.FORWARD);
    }

    /** So many instances of an emitter. */
    public static Spindrift playing(EmitterBuilder emitter, int instances) {
        Spindrift spindrift = new Spindrift();
        spindrift.play(Effects.of(emitter), instances);
        return spindrift;
    }

    /** Plays instances in the fountains' places. */
    public EffectHandle[] play(Effect effect, int instances) {
        return IntStream.range(0, instances)
                .mapToObj(i -> system.play(effect, Fountains.place(i)))
                .toArray(EffectHandle[]::new);
    }

    /** Sets what the game does before each update. It is timed with the frame. */
    public Spindrift eachFrame(Runnable action) {
        game = action;
        return this;
    }

    public ParticleSystem system() {
        return system;
    }

    /** The bytes packed so far. */
    public long packed() {
        return uploads.bytes();
    }

    @Override
    public void update() {
        game.run();
        system.update(STEP);
    }

    @Override
    public void fill() {
        uploads.pack();
    }

    @Override
    public long live() {
        return system.statistics().live();
    }
}
