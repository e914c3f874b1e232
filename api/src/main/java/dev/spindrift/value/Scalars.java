package dev.spindrift.value;

import static dev.spindrift.value.Values.constant;

import dev.spindrift.graph.Node;
import dev.spindrift.graph.Op;
import java.util.Arrays;

/** The formulas behind {@link Scalar} that take more than a line. */
final class Scalars {
    /** The odd polynomial that is within 3e-7 of the arc tangent from 0 to 1, highest power first. */
    private static final double[] ARC_TANGENT = {
        0.00665828962, -0.0331052509, 0.0789998337, -0.131959022, 0.19796892, -0.33316002, 0.999995623
    };

    private Scalars() {}

    static Scalar apply(Op op, Scalar... operands) {
        return Scalar.of(Node.of(op, Arrays.stream(operands).map(Scalar::node).toArray(Node[]::new)));
    }

    static Scalar divide(Scalar dividend, Scalar divisor) {
        Scalar usable = divisor.abs().greaterThan(0).asScalar();
        return apply(Op.DIV, dividend.mul(usable), divisor.add(usable.oneMinus()));
    }

    static Scalar atan2(Scalar y, Scalar x) {
        Scalar slope = y.abs().min(x.abs()).div(y.abs().max(x.abs()));
        Scalar sum = constant(0);
        for (double coefficient : ARC_TANGENT) {
            sum = sum.mul(slope.mul(slope)).add((float) coefficient);
        }
        Scalar angle = sum.mul(slope);
        angle = y.abs().greaterThan(x.abs()).select(angle.negate().add((float) (Math.PI / 2)), angle);
        angle = x.lessThan(0).select(angle.negate().add((float) Math.PI), angle);
        return y.lessThan(0).select(angle.negate(), angle);
    }
}
