package dev.spindrift.play;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The particles of one emitter in one instance. Points and directions are in the emitter's space. */
public interface Particles {
    /** What {@link #emit} returns when there is no room, or the instance has ended. */
    long NONE = -1;

    /** How many are alive. */
    int count();

    /** Visits each, through one reused cursor. The action may change particles, but not emit, play or update. */
    void forEach(Consumer<? super LiveParticle> action);

    /**
     * The particle with an id, or null if it has died. The cursor is reused, and holds until the next call here or the
     * next update. The emitter must be writable.
     */
    @Nullable
    LiveParticle find(long id);

    /** Gives birth to one particle now, and returns its id, which is never used again. */
    long emit(Birth birth);
}
