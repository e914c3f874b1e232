package dev.spindrift.simulate;

/** Evenly spaced births from one source. One of these is filled in again and again. */
final class Births {
    int count;
    /** The first one's; each of the others has one more than the one before. */
    long key;

    long index;
    /** Seconds from the first to the end of the step, and from each to the next. */
    float late;

    float lateStep;
    /** The emitter's progress at the first, and from each to the next. */
    float progress;

    float progressStep;
}
