package dev.spindrift.demo.show;

import dev.spindrift.demo.tweak.Tweaks;
import dev.spindrift.effect.Backend;

/**
 * How a scene is played.
 *
 * @param tweaks the user's changes
 * @param seed decides all chance
 * @param backend where particles are simulated
 */
public record Take(Tweaks tweaks, long seed, Backend backend) {
    /** The same with other tweaks. */
    public Take with(Tweaks others) {
        return new Take(others, seed, backend);
    }

    /** The same on another back end. */
    public Take on(Backend other) {
        return new Take(tweaks, seed, other);
    }
}
