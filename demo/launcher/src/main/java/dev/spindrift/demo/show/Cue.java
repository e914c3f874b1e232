package dev.spindrift.demo.show;

import dev.spindrift.play.EffectHandle;
import org.joml.Vector3fc;

/** An effect that a scene has declared, with the user's tweaks, ready to be played any number of times. */
@FunctionalInterface
public interface Cue {
    /** Plays it at a point. */
    EffectHandle play(float x, float y, float z);

    /** Plays it at a point. */
    default EffectHandle play(Vector3fc point) {
        return play(point.x(), point.y(), point.z());
    }
}
