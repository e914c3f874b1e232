package dev.spindrift.graph;

import java.util.Set;

/**
 * A value worked out on the parent particle at the moment that it spawned this one; 0 with no parent.
 *
 * @param ofParent the value, in terms of the parent's attributes
 */
public record Inherited(Node ofParent) implements Source {
    @Override
    public Set<Stage> stages() {
        return Set.of(Stage.BIRTH);
    }
}
