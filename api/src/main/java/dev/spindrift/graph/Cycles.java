package dev.spindrift.graph;

import java.util.Set;

/**
 * The fractional part of a clock times a rate, worked out in double precision once for each instance.
 *
 * @param rate cycles a second
 * @param shared whether the clock is the system's, and not the instance's own
 */
public record Cycles(Node rate, boolean shared) implements Source {
    @Override
    public Set<Stage> stages() {
        return Set.of(Stage.TIME);
    }

    @Override
    public float lowest() {
        return 0;
    }

    @Override
    public float highest() {
        return 1;
    }
}
