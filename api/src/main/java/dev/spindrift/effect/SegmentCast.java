package dev.spindrift.effect;

import org.joml.Vector3fc;

/** The game's own test of a straight path against its world. See {@link Colliders#segmentCast}. */
@FunctionalInterface
public interface SegmentCast {
    /**
     * Sets the hit if the path meets a surface, and otherwise does nothing. It is called up to twice a step for each
     * particle, on the updating thread. All arguments are on loan for the call.
     */
    void cast(Vector3fc from, Vector3fc to, Hit hit);

    /** Takes the answer. Of several surfaces it keeps the nearest, and it ignores those that the path leaves by. */
    interface Hit {
        /** The particle's radius, for a game that can cast a ball. */
        float radius();

        /** Reports a surface at 0 to 1 of the way along the path. The normal points out, and may be of any length. */
        void set(float fraction, float normalX, float normalY, float normalZ);

        /** The same, with the normal copied from a vector. */
        default void set(float fraction, Vector3fc normal) {
            set(fraction, normal.x(), normal.y(), normal.z());
        }
    }
}
