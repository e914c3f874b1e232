package dev.spindrift.value;

import dev.spindrift.graph.Node;
import java.util.List;

/** The expressions that are nothing but their nodes. */
interface Computed {
    /** A number. */
    record One(List<Node> nodes) implements Scalar {}

    /** Two numbers. */
    record Two(List<Node> nodes) implements Vec2 {}

    /** Three numbers. */
    record Three(List<Node> nodes) implements Vec3 {}

    /** Four numbers. */
    record Four(List<Node> nodes) implements Vec4 {}

    /** 1 or 0. */
    record Truth(List<Node> nodes) implements Condition {}
}
