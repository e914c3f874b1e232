package dev.spindrift.playing;

import dev.spindrift.ParticleSystem;
import dev.spindrift.effect.Effect;
import dev.spindrift.effect.EffectBuilder;
import dev.spindrift.effect.EmitterBuilder;
import dev.spindrift.effect.Trigger;
import dev.spindrift.play.EffectHandle;
import dev.spindrift.play.ParticleEvent;
import dev.spindrift.play.ParticleListener;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.joml.Vector3f;

/** A seeded system with no plugins, a frame loop, and a record of what its listeners are told. */
final class Game {
    /** The usual emitter's name. */
    static final String DOTS = "dots";

    static final float FRAME = 1f / 60;

    final ParticleSystem system;
    final List<Heard> heard = new ArrayList<>();
    final List<Double> completions = new ArrayList<>();

    /** A copy of an event, with the system's time when it was told. */
    record Heard(
            double time,
            Trigger trigger,
            EffectHandle instance,
            String emitter,
            long id,
            int tag,
            Vector3f position,
            Vector3f normal,
            float speed) {}

    Game() {
        this(settings());
    }

    Game(ParticleSystem.Builder settings) {
        system = settings.build();
        onParticle(event -> heard.add(new Heard(
                system.time(),
                event.trigger(),
                event.instance(),
                event.emitter(),
                event.id(),
                event.tag(),
                new Vector3f(event.position()),
                new Vector3f(event.normal()),
                event.speed())));
        onComplete(instance -> completions.add(system.time()));
    }

    static ParticleSystem.Builder settings() {
        return ParticleSystem.builder().findPlugins(null).seed(1);
    }

    static Effect effect(EmitterBuilder... emitters) {
        EffectBuilder effect = Effect.builder("test");
        Stream.of(emitters).forEach(effect::add);
        return effect.build();
    }

    /** Plays emitters in a game of their own for a time, at 60 frames a second. */
    static EffectHandle after(double seconds, EmitterBuilder... emitters) {
        Game game = new Game();
        EffectHandle handle = game.play(emitters);
        game.run(seconds);
        return handle;
    }

    static int count(EffectHandle handle) {
        return handle.particles(DOTS).count();
    }

    EffectHandle play(EmitterBuilder... emitters) {
        return system.play(effect(emitters));
    }

    void run(double seconds) {
        run(seconds, 60);
    }

    void run(double seconds, int framesPerSecond) {
        run(seconds, framesPerSecond, time -> {});
    }

    /** Before each frame, the logic is given the seconds of this run at which that frame will end. */
    void run(double seconds, int framesPerSecond, DoubleConsumer logic) {
        for (long frame = 1; frame <= Math.round(seconds * framesPerSecond); frame++) {
            logic.accept((double) frame / framesPerSecond);
            system.update(1f / framesPerSecond);
        }
    }

    ParticleListener onParticle(Consumer<ParticleEvent> action) {
        ParticleListener listener = new ParticleListener() {
            @Override
            public void onParticle(ParticleEvent event) {
                action.accept(event);
            }
        };
        system.addListener(listener);
        return listener;
    }

    void onComplete(Consumer<EffectHandle> action) {
        system.addListener(new ParticleListener() {
            @Override
            public void onComplete(EffectHandle instance) {
                action.accept(instance);
            }
        });
    }
}
