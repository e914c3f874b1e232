package dev.spindrift.graph;

import java.util.List;
import java.util.Set;

/** What the simulation knows of a particle and its instance. Each has one to four components. */
public enum Attribute implements Source {
    /** Where the particle is. */
    POSITION(3, Stage.LIFE),
    /** How fast it moves. */
    VELOCITY(3, Stage.LIFE),
    /** Seconds since its birth. */
    AGE(1, Stage.LIFE),
    /** Seconds from its birth to its death. */
    LIFETIME(1, Stage.BIRTH),
    /** Its place in its burst or stream of births. */
    INDEX(1, Stage.BIRTH),
    /** The emitter's size setting. */
    SIZE(3, Stage.LIFE),
    /** The emitter's colour setting. */
    COLOR(4, Stage.LIFE),
    /** The normal of the surface that it hit last. */
    NORMAL(3, Stage.LIFE),
    /** The length of the present step. */
    STEP(1, Stage.LIFE),
    /** The instance's clock. */
    TIME(1, Stage.TIME),
    /** How far the emitter is through its duration. */
    PROGRESS(1, Stage.TIME),
    /** The instance's position. */
    ORIGIN(3, Stage.INSTANCE),
    /** The instance's rotation, as a quaternion. */
    TURN(4, Stage.INSTANCE),
    /** The instance's scale. */
    SCALE(1, Stage.INSTANCE),
    /** The instance's velocity. */
    TRAVEL(3, Stage.INSTANCE),
    /** The camera's position. */
    CAMERA(3, Stage.CAMERA);

    private final int width;
    private final Stage stage;

    Attribute(int width, Stage stage) {
        this.width = width;
        this.stage = stage;
    }

    /** One input node for each component. */
    public List<Node> nodes() {
        return Node.inputs(this, width);
    }

    @Override
    public Set<Stage> stages() {
        return Set.of(stage);
    }

    @Override
    public float lowest() {
        return switch (this) {
            case AGE, INDEX, STEP, PROGRESS -> 0;
            case LIFETIME, SCALE -> Float.MIN_NORMAL;
            default -> Float.NEGATIVE_INFINITY;
        };
    }
}
