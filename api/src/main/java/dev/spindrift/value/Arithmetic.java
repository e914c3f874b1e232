package dev.spindrift.value;

import static dev.spindrift.value.Values.constant;

import dev.spindrift.graph.Op;

/**
 * The arithmetic that numbers and vectors share. It acts on each component.
 *
 * @param <V> the expression's own type
 */
public sealed interface Arithmetic<V extends Arithmetic<V>> extends Value<V> permits Scalar, Vector {
    /** The sum. */
    default V add(V other) {
        return zip(other, (a, b) -> Scalars.apply(Op.ADD, a, b));
    }

    /** The sum. */
    default V add(float other) {
        return map(a -> a.add(constant(other)));
    }

    /** The difference. */
    default V sub(V other) {
        return add(other.negate());
    }

    /** The difference. */
    default V sub(float other) {
        return add(-other);
    }

    /** The product. */
    default V mul(V other) {
        return zip(other, (a, b) -> Scalars.apply(Op.MUL, a, b));
    }

    /** The product. */
    default V mul(float other) {
        return map(a -> a.mul(constant(other)));
    }

    /** The quotient; 0 where the divisor is 0. */
    default V div(V other) {
        return zip(other, Scalars::divide);
    }

    /** The quotient; 0 if the divisor is 0. */
    default V div(float other) {
        return map(a -> a.div(constant(other)));
    }

    /** The remainder, which has the divisor's sign: -1 modulo 3 is 2. Modulo 0 changes nothing. */
    default V mod(V other) {
        return sub(div(other).floor().mul(other));
    }

    /** The opposite. */
    default V negate() {
        return mul(-1);
    }

    /** The lesser. */
    default V min(V other) {
        return zip(other, (a, b) -> Scalars.apply(Op.MIN, a, b));
    }

    /** The lesser. */
    default V min(float other) {
        return map(a -> a.min(constant(other)));
    }

    /** The greater. */
    default V max(V other) {
        return zip(other, (a, b) -> Scalars.apply(Op.MAX, a, b));
    }

    /** The greater. */
    default V max(float other) {
        return map(a -> a.max(constant(other)));
    }

    /** The nearest value between the bounds. */
    default V clamp(float low, float high) {
        return max(low).min(high);
    }

    /** The distance from 0. */
    default V abs() {
        return map(a -> Scalars.apply(Op.ABS, a));
    }

    /** The greatest whole number that is not above this. */
    default V floor() {
        return map(a -> Scalars.apply(Op.FLOOR, a));
    }

    /** What lies above {@link #floor()}. */
    default V fract() {
        return sub(floor()).clamp(0, 1);
    }

    /** -1, 0 or 1. */
    default V sign() {
        return map(a -> a.greaterThan(0).asScalar().sub(a.lessThan(0).asScalar()));
    }

    /** The square root; 0 below 0. */
    default V sqrt() {
        return map(a -> Scalars.apply(Op.SQRT, a.max(0)));
    }

    /** The sine of an angle in radians. */
    default V sin() {
        return map(a -> Scalars.apply(Op.SIN, a));
    }

    /** The cosine of an angle in radians. */
    default V cos() {
        return add((float) (Math.PI / 2)).sin();
    }

    /** Goes from this at 0 to the other at 1, in a straight line. */
    default V mix(V other, Scalar amount) {
        return zip(other, (a, b) -> b.sub(a).mul(amount).add(a));
    }
}
