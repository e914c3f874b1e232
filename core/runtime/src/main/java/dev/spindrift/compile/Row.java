package dev.spindrift.compile;

/**
 * The slots at the start of each instance's row of floats. {@link RowLayout} places the rest. Shaders fetch four slots
 * at a time, so those that nearly all of them read lie together.
 */
public final class Row {
    /** 1 while the instance plays. */
    public static final int ALIVE = 0;
    /** 1 if {@link #LAYER} overrides the emitters' own layers. */
    public static final int LAYERED = 1;

    public static final int LAYER = 2;
    /** The seconds that the present step covers. */
    public static final int STEP = 3;
    /** Two numbers from the seed, for chance that is fixed for the whole instance. */
    public static final int KEY = 4;
    /** The pose at the end of the step: a position, a quaternion at {@link #TURN}, and a {@link #SCALE}. */
    public static final int POSE = 6;

    public static final int TURN = POSE + 3;
    public static final int SCALE = TURN + 4;
    public static final int POSE_SIZE = 8;
    /** The instance's time is {@code EPOCH * EPOCH_SECONDS + CLOCK}, so differences stay precise for years. */
    public static final int EPOCH = POSE + POSE_SIZE;

    public static final int CLOCK = EPOCH + 1;
    /** The pose at the start of the step. */
    public static final int LAST_POSE = CLOCK + 1;
    /** The instance's velocity. */
    public static final int TRAVEL = LAST_POSE + POSE_SIZE;

    public static final int EPOCH_SECONDS = 16;

    static final int HEADER_SIZE = TRAVEL + 3;

    private Row() {}
}
