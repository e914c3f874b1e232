package dev.spindrift.compute;

/** Which storage binding holds what. The compute shaders declare the same. */
public final class Binding {
    public static final int SOURCE = 0;
    public static final int TARGET = 1;
    static final int ROWS = 2;
    static final int BATCHES = 3;
    static final int STATUS = 4;
    static final int NURSERY = 5;
    static final int REPORTS = 6;
    /** The place of the keys while sorting, and of the light's sums while accumulating. */
    public static final int SCRATCH = 7;

    private Binding() {}
}
