package dev.spindrift.simulate;

/** Derives seeds from seeds. */
final class Seeds {
    private Seeds() {}

    /** A seed that has nothing to do with those of other branches, by the finaliser of SplitMix64. */
    static long mix(long seed, long branch) {
        long bits = seed * 0xd1342543de82ef95L + (branch + 1) * 0x9e3779b97f4a7c15L;
        bits = (bits ^ bits >>> 30) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ bits >>> 27) * 0x94d049bb133111ebL;
        return bits ^ bits >>> 31;
    }
}
