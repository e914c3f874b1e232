package dev.spindrift.simulate;

import dev.spindrift.graph.JavaFunction;
import dev.spindrift.graph.Node;
import java.util.Arrays;
import java.util.Objects;

/** One call of the game's own function within a kernel. It works on copies, so it can't harm the particles. */
final class JavaCall {
    private final JavaFunction function;
    private final float[][] arguments;
    private final float[][] results;

    JavaCall(Node node) {
        function = (JavaFunction) Objects.requireNonNull(node.source());
        arguments = new float[node.operands().size()][Tile.SIZE];
        results = new float[node.index()][Tile.SIZE];
    }

    float[] argument(int index) {
        return arguments[index];
    }

    float[] result(int index) {
        return results[index];
    }

    /** Results that the function leaves unset, or not finite, are 0. */
    void run(int count, Workspace workspace) {
        for (float[] result : results) {
            Arrays.fill(result, 0, count, 0);
        }
        workspace.callbacks++;
        workspace.inFunction = true;
        try {
            function.apply(count, arguments, results);
        } catch (Throwable thrown) {
            workspace.fail(thrown);
        } finally {
            workspace.callbacks--;
            workspace.inFunction = false;
        }
        for (float[] result : results) {
            for (int i = 0; i < count; i++) {
                if (!Float.isFinite(result[i])) {
                    workspace.fail(
                            new IllegalArgumentException("a Java function's results must be finite, got " + result[i]));
                    result[i] = 0;
                }
            }
        }
    }
}
