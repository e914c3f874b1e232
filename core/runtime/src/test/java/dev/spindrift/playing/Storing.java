package dev.spindrift.playing;

import dev.spindrift.effect.Emitter;
import dev.spindrift.effect.EmitterBuilder;

/** The two ways that particles are kept, which must give the same particles. */
enum Storing {
    WRITTEN_ONCE,
    STEPPED;

    /** An emitter of particles that stand still and outlive the test, unless it says otherwise. */
    EmitterBuilder emitter(String name) {
        EmitterBuilder emitter = Emitter.builder(name).speed(0).lifetime(100);
        return this == STEPPED ? emitter.writable() : emitter;
    }

    EmitterBuilder emitter() {
        return emitter(Game.DOTS);
    }
}
