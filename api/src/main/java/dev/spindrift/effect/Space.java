package dev.spindrift.effect;

/** What an emitter's positions and directions are measured from. */
public enum Space {
    /** The world: particles stay behind when the instance moves. */
    WORLD,
    /** The instance: particles move, turn and scale with it. */
    LOCAL
}
