package dev.spindrift.graph;

import static dev.spindrift.value.Values.atBirth;
import static dev.spindrift.value.Values.constant;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.spindrift.value.Curve;
import dev.spindrift.value.Parameter;
import dev.spindrift.value.Particle;
import dev.spindrift.value.Scalar;
import dev.spindrift.value.Values;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class NodeTest {
    private static final float[] NOTABLE = {0, 1, -1, 0.5f, 2, -3, 1e-3f, 40};
    private static final List<BinaryOperator<Scalar>> OPERATIONS = List.of(
            Scalar::add,
            Scalar::sub,
            Scalar::mul,
            Scalar::div,
            Scalar::min,
            Scalar::max,
            Scalar::mod,
            Scalar::atan2,
            (a, b) -> a.mul(a),
            (a, b) -> a.negate(),
            (a, b) -> a.abs(),
            (a, b) -> a.floor(),
            (a, b) -> a.fract(),
            (a, b) -> a.sign(),
            (a, b) -> a.sqrt(),
            (a, b) -> a.sin(),
            (a, b) -> a.log2(),
            (a, b) -> a.min(8).exp2(),
            (a, b) -> a.smoothstep(-1, 2),
            (a, b) -> a.lessThan(b).select(b.add(1), a),
            (a, b) -> Values.hash(a, b, a),
            (a, b) -> Curve.linear(2, -1, 3).at(a));

    /** One random formula, built over constants and ranged parameters, and again over inputs that hide their values. */
    private record Twins(List<Scalar> folded, List<Scalar> plain, Evaluator evaluator) {
        static Twins of(long seed) {
            Random random = new Random(seed);
            List<Scalar> folded = new ArrayList<>();
            List<Scalar> plain = new ArrayList<>();
            float[] values = new float[5];
            for (int i = 0; i < values.length; i++) {
                values[i] = random.nextBoolean() ? NOTABLE[random.nextInt(NOTABLE.length)] : random.nextFloat(-5, 5);
                int below = random.nextInt(3);
                folded.add(
                        i < 2
                                ? constant(values[i])
                                : Scalar.of(
                                        Parameter.number("p", values[i], values[i] - below, values[i] + (2 - below), "")
                                                .node()));
                plain.add(Evaluator.unknown());
            }
            for (int i = 0; i < 10; i++) {
                BinaryOperator<Scalar> operation = OPERATIONS.get(random.nextInt(OPERATIONS.size()));
                int a = random.nextInt(folded.size());
                int b = random.nextInt(folded.size());
                folded.add(operation.apply(folded.get(a), folded.get(b)));
                plain.add(operation.apply(plain.get(a), plain.get(b)));
            }
            Evaluator evaluator =
                    new Evaluator(Stream.concat(folded.stream(), plain.stream()).toArray(Scalar[]::new));
            for (int i = 0; i < values.length; i++) {
                evaluator.set(plain.get(i), values[i]);
            }
            return new Twins(folded, plain, evaluator.inFloats().run());
        }
    }

    @Property(seed = "1", tries = 2000)
    void aNodesRangeContainsItsValue(@ForAll long seed) {
        Twins twins = Twins.of(seed);
        List<Node> roots = Stream.concat(twins.folded().stream(), twins.plain().stream())
                .map(Scalar::node)
                .toList();
        assertThat(Node.inOrder(roots)).allMatch(node -> {
            double value = twins.evaluator().get(Scalar.of(node));
            return value >= node.range().low() && value <= node.range().high();
        });
    }

    @Property(seed = "2", tries = 2000)
    void foldingNeverChangesAValue(@ForAll long seed) {
        Twins twins = Twins.of(seed);
        for (int i = 0; i < twins.folded().size(); i++) {
            assertThat(twins.evaluator().get(twins.folded().get(i)))
                    .isCloseTo(twins.evaluator().get(twins.plain().get(i)), within(0.0));
        }
    }

    @Test
    void identitiesAndNeedlessGuardsLeaveNoNodes() {
        Scalar x = Evaluator.unknown();
        assertThat(x.add(0).mul(1).div(1).node()).isSameAs(x.node());
        assertThat(x.mul(0).node().is(0)).isTrue();
        assertThat(Node.inOrder(List.of(Particle.life().node())))
                .extracting(Node::op)
                .containsExactly(Op.INPUT, Op.INPUT, Op.DIV);
    }

    @Test
    void aVeryDeepGraphIsOrderedWithEachNodeOnceAndAfterItsOperands() {
        Scalar sum = Evaluator.unknown();
        for (int i = 0; i < 20_000; i++) {
            sum = sum.add(sum);
        }
        Set<Node> seen = new HashSet<>();
        assertThat(Node.inOrder(List.of(sum.node())))
                .hasSize(20_001)
                .allMatch(node -> seen.containsAll(node.operands()) && seen.add(node));
    }

    @Test
    void aValueAtBirthDependsOnlyOnTheBirth() {
        assertThat(Particle.speed().node().dependsOn(Stage.LIFE)).isTrue();
        assertThat(atBirth(Particle.speed()).node().dependsOnlyOn(Stage.BIRTH)).isTrue();
    }
}
