package dev.spindrift.graph;

import java.util.Set;

/** One use of chance in a definition: uniform from 0 to below 1, and fixed for each particle. */
public final class RandomSite implements Source {
    /** Makes a site that is independent of all others. */
    public RandomSite() {}

    @Override
    public Set<Stage> stages() {
        return Set.of(Stage.BIRTH);
    }

    @Override
    public float lowest() {
        return 0;
    }

    @Override
    public float highest() {
        return Math.nextDown(1f);
    }
}
