package dev.spindrift.effect;

/** A moment in a particle's life that can spawn others or be reported to the game. */
public enum Trigger {
    /** It is born. */
    BIRTH,
    /** It hits a collider. Lying or sliding on one doesn't count. */
    COLLISION,
    /** Its life ends, by age, a behaviour or a collision. Being killed by the game doesn't count. */
    DEATH
}
