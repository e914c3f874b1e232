package dev.spindrift.compile;

/** The numbers that the simulation gives each newborn. Those that it leaves out are 0. */
public final class Given {
    /** Two whole numbers below 2^24, from which all its chance is hashed. */
    public static final int KEY = 0;

    public static final int KEY_BITS = 24;

    public static final int INDEX = 2;
    /** Seconds from its birth to the end of the step. */
    public static final int LATE = 3;

    public static final int PROGRESS = 4;
    /** How many ancestors it has. */
    public static final int GENERATION = 5;
    /** 1 if {@link #PLACE} stands in for the instance's position. */
    public static final int PLACED = 6;
    /** 1 if the shape adds nothing to that place. */
    public static final int EXACT = 7;

    public static final int PLACE = 8;
    /** 1 if {@link #VELOCITY} stands in for the emitter's own. */
    public static final int AIMED = 11;

    public static final int VELOCITY = 12;

    /** Streams from the game and values from a parent come after these. */
    static final int FIXED = 15;

    private Given() {}
}
