package dev.spindrift.value;

import static dev.spindrift.value.Values.vec2;
import static dev.spindrift.value.Values.vec3;

import dev.spindrift.graph.Node;
import java.util.List;

/** An expression of three numbers: a point, a direction, a size. */
public sealed interface Vec3 extends Vector<Vec3> permits Computed.Three, VectorParameter {
    /** The expression of three nodes. */
    static Vec3 of(List<Node> nodes) {
        return new Computed.Three(List.copyOf(nodes));
    }

    @Override
    default Vec3 withNodes(List<Node> nodes) {
        return of(nodes);
    }

    /** The third component. */
    default Scalar z() {
        return get(2);
    }

    /** The place on the ground. */
    default Vec2 xz() {
        return vec2(x(), z());
    }

    /** The cross product. */
    default Vec3 cross(Vec3 other) {
        return vec3(
                y().mul(other.z()).sub(z().mul(other.y())),
                z().mul(other.x()).sub(x().mul(other.z())),
                x().mul(other.y()).sub(y().mul(other.x())));
    }

    /** This vector turned by a unit quaternion. */
    default Vec3 rotate(Vec4 quaternion) {
        Vec3 twist = quaternion.xyz().mul(2).cross(this);
        return add(twist.mul(quaternion.w())).add(quaternion.xyz().cross(twist));
    }
}
