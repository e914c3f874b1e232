package dev.spindrift.hosts;

/** Sets off a blast now and then, so that a game shows something with no player. */
public final class Fuse {
    private final float period;
    private float left;

    /** One that burns down every 2 s. */
    public Fuse() {
        this(2);
    }

    /** One that burns down every so many seconds. */
    public Fuse(float period) {
        this.period = period;
        left = period / 2;
    }

    /** Lets time pass, and returns whether a blast is due. */
    public boolean burn(float seconds) {
        left -= seconds;
        boolean due = left <= 0;
        if (due) {
            left = period;
        }
        return due;
    }
}
