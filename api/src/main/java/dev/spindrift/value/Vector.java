package dev.spindrift.value;

import static dev.spindrift.value.Values.constant;

/**
 * An expression of two to four numbers.
 *
 * @param <V> the expression's own type
 */
public sealed interface Vector<V extends Vector<V>> extends Arithmetic<V> permits Vec2, Vec3, Vec4 {
    /** The first component. */
    default Scalar x() {
        return get(0);
    }

    /** The second component. */
    default Scalar y() {
        return get(1);
    }

    /** Each component times one number. */
    default V mul(Scalar factor) {
        return map(component -> component.mul(factor));
    }

    /** Each component over one number; 0 if that is 0. */
    default V div(Scalar divisor) {
        return mul(constant(1).div(divisor));
    }

    /** The dot product. */
    default Scalar dot(V other) {
        return mul(other).nodes().stream().map(Scalar::of).reduce(constant(0), Scalar::add);
    }

    /** The square of the length. */
    default Scalar lengthSquared() {
        return dot(withNodes(nodes()));
    }

    /** The length. */
    default Scalar length() {
        return lengthSquared().sqrt();
    }

    /** The same direction at length 1; zero stays zero. */
    default V normalize() {
        return div(length());
    }
}
