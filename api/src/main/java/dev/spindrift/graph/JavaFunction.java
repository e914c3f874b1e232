package dev.spindrift.graph;

import java.util.Set;

/** Game logic that no expression can state. It is called with many particles at once, on the updating thread. */
@FunctionalInterface
public interface JavaFunction extends Source {
    /**
     * Fills {@code outputs[k][i]} from {@code inputs[j][i]} for each particle {@code i} below {@code count}. The arrays
     * are on loan for the call, and the inputs must not be written to.
     */
    void apply(int count, float[][] inputs, float[][] outputs);

    @Override
    default Set<Stage> stages() {
        return Set.of(Stage.JAVA);
    }
}
