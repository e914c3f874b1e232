package dev.spindrift.effect;

/** Where particles are simulated. The same definition gives the same particles on both, but for rounding. */
public enum Backend {
    /** On the GPU where an emitter is large and nothing stands in the way, and otherwise on the CPU. */
    AUTO,
    /** On the CPU. */
    CPU,
    /** In compute shaders. Where that can't be had, playing the effect is an error. */
    GPU
}
