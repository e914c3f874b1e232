package dev.spindrift.value;

import dev.spindrift.check.Checks;
import dev.spindrift.graph.Node;
import dev.spindrift.graph.Source;
import dev.spindrift.graph.Stage;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A named value that each particle carries to its material, whose GLSL reads it by name. Declare one with {@link
 * Streams}. Streams of one name are the same stream.
 *
 * @param <V> its type, a number or a vector
 */
public final class VertexStream<V extends Value<V>> implements Source {
    private final String name;
    private final V prototype;

    VertexStream(String name, V prototype) {
        this.name = Checks.identifier("stream", name);
        this.prototype = prototype;
    }

    /** The name that GLSL reads it by. */
    public String name() {
        return name;
    }

    /** The number of components, 1 to 4. */
    public int width() {
        return prototype.width();
    }

    V read() {
        return prototype.withNodes(Node.inputs(this, width()));
    }

    @Override
    public Set<Stage> stages() {
        return Set.of(Stage.LIFE);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof VertexStream<?> stream && name.equals(stream.name) && width() == stream.width();
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return (width() == 1 ? "float " : "vec" + width() + " ") + name;
    }
}
