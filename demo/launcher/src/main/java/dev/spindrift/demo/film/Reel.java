package dev.spindrift.demo.film;

import dev.spindrift.asset.Image;
import java.io.IOException;

/** Takes the frames of a film, which are all of one size. */
public interface Reel {
    /** Takes the next frame. */
    void add(Image frame) throws IOException;

    /** Writes whatever is left, after the last frame. */
    default void finish() throws IOException {}
}
