package dev.spindrift.graph;

import java.util.Set;

/** Something that a graph reads from outside: an attribute, a parameter, a stream, a table. */
public interface Source {
    /** What makes it change. */
    Set<Stage> stages();

    /** No component is ever below this. */
    default float lowest() {
        return Float.NEGATIVE_INFINITY;
    }

    /** No component is ever above this. */
    default float highest() {
        return Float.POSITIVE_INFINITY;
    }
}
