package dev.spindrift.value;

/** The ways that a curve can go from one value to another. */
public enum Ease {
    /** At a steady pace. */
    LINEAR,
    /** Starting slowly: t squared. */
    IN,
    /** Ending slowly. */
    OUT,
    /** Starting and ending slowly. */
    IN_OUT,
    /** Starting very slowly: t cubed. */
    IN_CUBIC,
    /** Ending very slowly. */
    OUT_CUBIC,
    /** Nearly all at once, as a blast grows. */
    OUT_EXPO,
    /** Overshooting by a tenth, then settling. */
    OUT_BACK;

    double apply(double t) {
        double u = 1 - t;
        return switch (this) {
            case LINEAR -> t;
            case IN -> t * t;
            case OUT -> 1 - u * u;
            case IN_OUT -> t * t * (3 - 2 * t);
            case IN_CUBIC -> t * t * t;
            case OUT_CUBIC -> 1 - u * u * u;
            case OUT_EXPO -> (1 - StrictMath.pow(2, -10 * t)) * 1024 / 1023;
            case OUT_BACK -> 1 - u * u * (2.70158 * u - 1.70158);
        };
    }
}
