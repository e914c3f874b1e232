package dev.spindrift.demo.show;

import dev.spindrift.demo.tweak.Tweaks;
import dev.spindrift.demo.view.View;
import dev.spindrift.effect.Backend;

/**
 * How a scene is played.
 *
 * @param tweaks the user's changes
 * @param seed decides all chance
 * @param backend where particles are simulated
 * @param view what is drawn of them
 */
public record Take(Tweaks tweaks, long seed, Backend backend, View view) {
    /** One that draws effects as they look. */
    public Take(Tweaks tweaks, long seed, Backend backend) {
        this(tweaks, seed, backend, View.USUAL);
    }

    /** The same in another view. */
    public Take as(View other) {
        return new Take(tweaks, seed, backend, other);
    }

    /** The same with other tweaks. */
    public Take with(Tweaks others) {
        return new Take(others, seed, backend, view);
    }

    /** The same on another back end. */
    public Take on(Backend other) {
        return new Take(tweaks, seed, other, view);
    }
}
