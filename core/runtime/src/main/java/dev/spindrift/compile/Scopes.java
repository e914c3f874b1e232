package dev.spindrift.compile;

import static dev.spindrift.value.Values.constant;
import static dev.spindrift.value.Values.vec3;

import dev.spindrift.compile.Storage.Kind;
import dev.spindrift.effect.Behavior;
import dev.spindrift.effect.Effect;
import dev.spindrift.effect.Emitter;
import dev.spindrift.effect.Shape;
import dev.spindrift.effect.Space;
import dev.spindrift.graph.Attribute;
import dev.spindrift.graph.Cycles;
import dev.spindrift.graph.Inherited;
import dev.spindrift.graph.Node;
import dev.spindrift.graph.Op;
import dev.spindrift.graph.RandomSite;
import dev.spindrift.graph.Source;
import dev.spindrift.graph.Stage;
import dev.spindrift.material.Material;
import dev.spindrift.value.Instance;
import dev.spindrift.value.Parameter;
import dev.spindrift.value.Scalar;
import dev.spindrift.value.Value;
import dev.spindrift.value.Values;
import dev.spindrift.value.Vec3;
import dev.spindrift.value.VertexStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What an emitter's expressions mean at each stage: for a whole instance, at a birth, and during a life. */
final class Scopes {
    static final Scalar LATE = Storage.read(Kind.GIVEN, Given.LATE, 0, Float.POSITIVE_INFINITY);
    static final Scalar EPOCH = Storage.read(Kind.ROW, Row.EPOCH);
    static final Scalar CLOCK = Storage.read(Kind.ROW, Row.CLOCK);
    static final Scalar STEP = Storage.read(Kind.ROW, Row.STEP, 0, Float.POSITIVE_INFINITY);

    private static final float SHORTEST_LIFE = 1e-6f;
    private static final Node ZERO = Node.constant(0);

    private final Emitter emitter;
    private final int number;
    private final RowLayout rows;
    private final Columns columns;
    private final int progressSlot;
    private final Map<Source, Integer> sites = new HashMap<>();
    private final Map<Source, Integer> given = new LinkedHashMap<>();
    private int givenCount = Given.FIXED;
    private boolean usesProgress;

    private final Scope instance = new Scope(Scopes::isInput, this::ofInstance);
    private final Scope birth = new Scope(Scopes::isInput, this::ofBirth);
    private final Pose birthPose = Pose.earlier(LATE);

    Scopes(Emitter emitter, int number, RowLayout rows, Columns columns) {
        this.emitter = emitter;
        this.number = number;
        this.rows = rows;
        this.columns = columns;
        progressSlot = rows.reserve(1);
        emitter.links().writableStreams().forEach(stream -> give(stream, 1 + stream.width()));
        numberSites();
    }

    /** Numbers chance by its place in the definition, so that the way an emitter is run never changes its particles. */
    private void numberSites() {
        Emitter.Start start = emitter.start();
        Emitter.Look look = emitter.look();
        List<Value<?>> values = new ArrayList<>(List.of(start.lifetime(), shape().position(), shape().direction()));
        values.addAll(
                List.of(start.speed(), start.velocity(), look.size(), look.rotation(), look.spin(), look.color()));
        values.addAll(emitter.streams().values());
        values.addAll(new Behavior.Group(emitter.behaviors()).values());
        values.addAll(look.material().values());
        for (Node node : Node.inOrder(
                values.stream().flatMap(value -> value.nodes().stream()).toList())) {
            if (node.source() instanceof RandomSite site) {
                site(site);
            }
        }
    }

    Scope instance() {
        return instance;
    }

    Scope birth() {
        return birth;
    }

    /** The scope of a particle in a state. What is fixed at birth is worked out then, and read from a column. */
    Scope life(State state) {
        return new Scope(node -> isInput(node) || isWorthKeeping(node), (scope, node) -> ofLife(state, scope, node));
    }

    /** The frame that the emitter's space has in the world. */
    Pose space() {
        return isLocal() ? Pose.NOW : Pose.IDENTITY;
    }

    /** Flattens a vector if the emitter is planar. */
    Vec3 inPlane(Vec3 vector) {
        return emitter.start().planar() ? vector.mul(vec3(1, 1, 0)) : vector;
    }

    /** The row's slot for the emitter's progress, or -1 if nothing reads it. */
    int progressSlot() {
        return usesProgress ? progressSlot : -1;
    }

    /**
     * Where each writable stream (a flag, then its value) and each inherited value is among what a newborn is given.
     */
    Map<Source, Integer> given() {
        return given;
    }

    int givenCount() {
        return givenCount;
    }

    private static boolean isInput(Node node) {
        return node.op() == Op.INPUT || node.op() == Op.AT_BIRTH;
    }

    /** A sum or product with a constant is cheaper to redo than to store, and its operand is often stored anyway. */
    private static boolean isWorthKeeping(Node node) {
        boolean cheap = (node.op() == Op.ADD || node.op() == Op.MUL)
                && node.operands().stream().anyMatch(Node::isConstant);
        return isFixedAtBirth(node) && !cheap;
    }

    private static boolean isFixedAtBirth(Node node) {
        return node.dependsOn(Stage.BIRTH) && node.dependsOnlyOn(Stage.BIRTH);
    }

    private Node ofInstance(Scope scope, Node node) {
        if (node.op() == Op.AT_BIRTH) {
            return scope.lower(node.operands().get(0));
        }
        if (node.source() instanceof RandomSite site) {
            return chance(Kind.ROW, Row.KEY, site(site) * Effect.MAX_EMITTERS + number);
        }
        return ofRow(node, Pose.NOW, STEP.mul(0.5f));
    }

    private Node ofBirth(Scope scope, Node node) {
        Source source = node.source();
        if (source == null) {
            return scope.lower(node.operands().get(0));
        } else if (source instanceof RandomSite site) {
            return chance(Kind.GIVEN, Given.KEY, site(site));
        } else if (source instanceof Inherited) {
            return Storage.read(Kind.GIVEN, give(source, 1)).node();
        } else if (source instanceof Cycles cycles) {
            Scalar rate = Storage.read(Kind.ROW, clock(cycles).rate());
            return Scalar.of(ofRow(node, birthPose, LATE))
                    .sub(rate.mul(LATE))
                    .fract()
                    .node();
        } else if (source instanceof VertexStream<?> stream) {
            Scalar fed = scope.lower(feed(emitter, stream, node.index()));
            Integer slot = given.get(stream);
            return slot == null
                    ? fed.node()
                    : Storage.flag(Kind.GIVEN, slot)
                            .select(Storage.read(Kind.GIVEN, slot + 1 + node.index()), fed)
                            .node();
        }
        Value<?> start = source instanceof Attribute attribute ? startOf(attribute) : null;
        return start == null
                ? ofRow(node, birthPose, LATE)
                : scope.lower(start.nodes().get(node.index()));
    }

    /** What a particle's own attribute starts as; null for the instance's attributes. */
    private @Nullable Value<?> startOf(Attribute attribute) {
        Emitter.Start start = emitter.start();
        return switch (attribute) {
            case POSITION -> {
                Vec3 offset = Instance.direction(shape().position()).mul(Instance.scale());
                yield Storage.flag(Kind.GIVEN, Given.PLACED)
                        .select(Storage.vector(Kind.GIVEN, Given.PLACE), Instance.position())
                        .add(inPlane(offset)
                                .mul(Storage.flag(Kind.GIVEN, Given.EXACT).not().asScalar()));
            }
            case VELOCITY -> {
                Vec3 own = Instance.direction(shape().direction())
                        .mul(start.speed().mul(Instance.scale()));
                yield inPlane(Storage.flag(Kind.GIVEN, Given.AIMED)
                        .select(Storage.vector(Kind.GIVEN, Given.VELOCITY), own.add(start.velocity())));
            }
            case LIFETIME -> start.lifetime().max(SHORTEST_LIFE);
            case INDEX -> Storage.read(Kind.GIVEN, Given.INDEX, 0, Float.POSITIVE_INFINITY);
            case PROGRESS -> progressAtBirth();
            case SIZE -> emitter.look().size();
            case COLOR -> emitter.look().color();
            case AGE, STEP, NORMAL, CAMERA -> vec3(0, 0, 0);
            case TIME, ORIGIN, TURN, SCALE, TRAVEL -> null;
        };
    }

    /** A child's parent doesn't know the child's schedule, so its progress is worked back from the end of the step. */
    private Scalar progressAtBirth() {
        usesProgress = true;
        Scalar now = Storage.read(Kind.ROW, progressSlot, 0, 1);
        Scalar then = now.sub(LATE.div(instance.lower(emitter.timing().duration())));
        Scalar ofChild = instance.lower(emitter.timing().looping())
                .select(then.fract(), now.lessThan(1).select(then.max(0), now));
        return Storage.read(Kind.GIVEN, Given.GENERATION)
                .greaterThan(0)
                .select(ofChild, Storage.read(Kind.GIVEN, Given.PROGRESS, 0, 1));
    }

    private Node ofLife(State state, Scope scope, Node node) {
        if (isFixedAtBirth(node)) {
            return columns.keep(Scalar.of(birth.lower(node))).node();
        }
        if (node.source() instanceof VertexStream<?> stream) {
            List<Node> stored = state.streams().get(stream);
            return stored == null
                    ? scope.lower(feed(emitter, stream, node.index()).node())
                    : stored.get(node.index());
        }
        if (!(node.source() instanceof Attribute attribute)) {
            return ofRow(node, Pose.NOW, constant(0));
        }
        int i = node.index();
        return switch (attribute) {
            case POSITION -> state.position().nodes().get(i);
            case VELOCITY -> state.velocity().nodes().get(i);
            case NORMAL -> state.normal().nodes().get(i);
            case AGE -> state.age().node();
            case STEP -> state.step().node();
            case SIZE -> scope.lower(emitter.look().size().nodes().get(i));
            case COLOR -> scope.lower(emitter.look().color().nodes().get(i));
            case CAMERA ->
                space().inverse(Storage.vector(Kind.CAMERA, 0)).nodes().get(i);
            default -> ofRow(node, Pose.NOW, constant(0));
        };
    }

    /** An input that the instance's row holds, as it was so many seconds before the end of the step. */
    private Node ofRow(Node node, Pose worldPose, Scalar secondsAgo) {
        if (node.source() instanceof Parameter parameter) {
            int slot = rows.slot(parameter) + node.index();
            return Storage.read(Kind.ROW, slot, parameter.lowest(), parameter.highest())
                    .node();
        }
        if (node.source() instanceof Cycles cycles) {
            return Storage.read(Kind.ROW, clock(cycles).phase(), 0, 1).node();
        }
        if (!(node.source() instanceof Attribute attribute)) {
            return node;
        }
        Pose pose = isLocal() ? Pose.IDENTITY : worldPose;
        return switch (attribute) {
            case ORIGIN -> pose.origin().nodes().get(node.index());
            case TURN -> pose.turn().nodes().get(node.index());
            case SCALE -> pose.scale().node();
            case TRAVEL ->
                isLocal()
                        ? ZERO
                        : Storage.read(Kind.ROW, Row.TRAVEL + node.index()).node();
            case TIME -> CLOCK.sub(secondsAgo).add(EPOCH.mul(Row.EPOCH_SECONDS)).node();
            case PROGRESS -> {
                usesProgress = true;
                yield Storage.read(Kind.ROW, progressSlot, 0, 1).node();
            }
            default -> throw new IllegalStateException(attribute + " is not the instance's");
        };
    }

    private RowLayout.Clock clock(Cycles cycles) {
        return rows.clock(instance.lower(cycles.rate()), cycles.shared());
    }

    /** What feeds a stream: the emitter, or else a material's parameter of that name, or else 1. */
    static Scalar feed(Emitter emitter, VertexStream<?> stream, int component) {
        Value<?> fed = emitter.streams().get(stream);
        if (fed != null) {
            return fed.get(component);
        }
        for (Material material : emitter.look().materials()) {
            for (Parameter parameter : material.parameters()) {
                if (parameter.name().equals(stream.name())
                        && parameter instanceof Value<?> value
                        && value.width() == stream.width()) {
                    return value.get(component);
                }
            }
        }
        return constant(1);
    }

    private Shape shape() {
        return emitter.start().planar()
                ? emitter.start().shape().planar()
                : emitter.start().shape();
    }

    private static Node chance(Kind kind, int key, int site) {
        return Values.hash(Storage.read(kind, key), Storage.read(kind, key + 1), constant(site))
                .node();
    }

    private int site(RandomSite site) {
        return sites.computeIfAbsent(site, unseen -> sites.size());
    }

    private int give(Source source, int slots) {
        return given.computeIfAbsent(source, unseen -> (givenCount += slots) - slots);
    }

    private boolean isLocal() {
        return emitter.start().space() == Space.LOCAL;
    }
}
