package dev.spindrift.compile;

import dev.spindrift.graph.Attribute;
import dev.spindrift.graph.Node;
import dev.spindrift.value.Scalar;
import dev.spindrift.value.Vec3;
import dev.spindrift.value.VertexStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * A particle at one moment, as compiled graphs.
 *
 * @param step the seconds that the step under way covers
 * @param normal of the surface that it hit last
 * @param streams the stored streams; the others follow from their feeds
 */
record State(
        Vec3 position, Vec3 velocity, Scalar age, Scalar step, Vec3 normal, Map<VertexStream<?>, List<Node>> streams) {
    State moved(Vec3 newPosition, Vec3 newVelocity) {
        return new State(newPosition, newVelocity, age, step, normal, streams);
    }

    State aged(Scalar newAge, Scalar newStep) {
        return new State(position, velocity, newAge, newStep, normal, streams);
    }

    State touching(Vec3 newNormal) {
        return new State(position, velocity, age, step, newNormal, streams);
    }

    /** This state with one component of its position, its velocity or a stream replaced. */
    State assign(Node target, Node value) {
        UnaryOperator<List<Node>> replace = nodes -> {
            List<Node> copy = new ArrayList<>(nodes);
            copy.set(target.index(), value);
            return copy;
        };
        if (target.source() instanceof VertexStream<?> stream) {
            Map<VertexStream<?>, List<Node>> all = new LinkedHashMap<>(streams);
            all.computeIfPresent(stream, (key, nodes) -> replace.apply(nodes));
            return new State(position, velocity, age, step, normal, all);
        }
        return target.source() == Attribute.POSITION
                ? moved(Vec3.of(replace.apply(position.nodes())), velocity)
                : moved(position, Vec3.of(replace.apply(velocity.nodes())));
    }
}
