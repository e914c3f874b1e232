package dev.spindrift.simulate;

/** Several instructions of a kernel as one loop, whose values in between never leave the processor's registers. */
interface FusedLoop {
    /** The wiring says which register, column or uniform value each of the loop's inputs and outputs is. */
    void run(int count, float[][] registers, float[][] columns, float[] uniform, int[] wiring);
}
