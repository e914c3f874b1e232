package dev.spindrift.grass;

import static dev.spindrift.value.Values.constant;
import static dev.spindrift.value.Values.hash;

import dev.spindrift.effect.Shape;
import dev.spindrift.graph.Node;
import dev.spindrift.graph.RandomSite;
import dev.spindrift.value.Instance;
import dev.spindrift.value.Particle;
import dev.spindrift.value.Scalar;
import dev.spindrift.value.Vec2;
import dev.spindrift.value.Vec3;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A blade's random numbers. They depend on its chunk's world cell and its index, and not on the instance's seed. */
enum Chance {
    DENSITY(-1),
    HEIGHT(-2),
    HUE(-3),
    HEADING(-4),
    THINNING(-5),
    LIGHT(-6);

    /** Tells the numbers apart. Those of a shape count up from 0. */
    private final int purpose;

    Chance(int purpose) {
        this.purpose = purpose;
    }

    /** Uniform, from 0 to below 1. */
    Scalar value() {
        return draw(constant(purpose));
    }

    /** Uniform, from -1 to 1. */
    Scalar signed() {
        return value().mul(2).sub(1);
    }

    /** The same expressions, with each of their random numbers drawn by cell. */
    static Shape byCell(Shape shape) {
        Map<Node, Node> redrawn = new HashMap<>();
        List<Node> roots = Stream.concat(shape.position().nodes().stream(), shape.direction().nodes().stream())
                .toList();
        for (Node node : Node.inOrder(roots)) {
            redrawn.put(
                    node,
                    node.source() instanceof RandomSite
                            ? draw(constant(redrawn.size())).node()
                            : node.withOperands(
                                    node.operands().stream().map(redrawn::get).toList()));
        }
        List<Node> results = roots.stream().map(redrawn::get).toList();
        return Shape.of(Vec3.of(results.subList(0, 3)), Vec3.of(results.subList(3, 6)));
    }

    private static Scalar draw(Scalar purpose) {
        // The quarter keeps chunks at whole and at half multiples of their size well clear of a cell's edge.
        Vec2 cell = Instance.position().xz().div(Grass.SIZE).add(0.25f).floor();
        return hash(hash(cell.x(), cell.y(), purpose), Particle.index(), purpose);
    }
}
