package dev.spindrift.reload;

import dev.spindrift.effect.Effect;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/** One of the game's own effects, the way to make it again, and the files that it is made from. */
final class Recipe {
    final Supplier<Effect> make;
    Effect effect;

    private final List<Path> files;
    private final AtomicBoolean due = new AtomicBoolean();
    private List<Object> madeAt;
    private List<Object> seen;

    Recipe(Supplier<Effect> make, List<Path> files) {
        this.make = make;
        this.files = files;
        madeAt = Watcher.stamp(files);
        seen = madeAt;
        effect = make.get();
    }

    /** Looks at the files, on the watcher's thread. */
    void poll() {
        List<Object> now = Watcher.stamp(files);
        if (now.equals(seen) && !now.equals(madeAt)) {
            madeAt = now;
            due.set(true);
        }
        seen = now;
    }

    /** Whether the files have changed and come to rest since this was last asked. */
    boolean takeChange() {
        return due.getAndSet(false);
    }
}
