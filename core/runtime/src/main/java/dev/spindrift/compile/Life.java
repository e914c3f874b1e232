package dev.spindrift.compile;

import dev.spindrift.value.Vec3;

/** How a particle's state comes about: by a closed form of its age, or step by step. */
sealed interface Life permits ClosedFormLife, SteppedLife {
    /** The state between steps. */
    State now();

    /** How far it has spun on each axis. */
    Vec3 spun();

    /** The scope of {@link #now()}. */
    Scope scope();
}
