package dev.spindrift.value;

import dev.spindrift.graph.Node;
import java.util.List;

/** An expression of two numbers. */
public sealed interface Vec2 extends Vector<Vec2> permits Computed.Two {
    @Override
    default Vec2 withNodes(List<Node> nodes) {
        return new Computed.Two(List.copyOf(nodes));
    }
}
