package dev.spindrift.demo.session;

import dev.spindrift.demo.show.Show;

/** Runs a session's time: paused, a frame at a time, or at any speed. */
public final class Clock {
    /** In seconds: a hitch, such as the window being dragged, counts as no longer. */
    private static final float LONGEST_FRAME = 0.1f;

    private final Session session;
    private boolean paused;
    private float speed = 1;

    /** Starts running, at full speed. */
    public Clock(Session session) {
        this.session = session;
    }

    /** Lets the real seconds of a frame pass. */
    public void tick(float seconds) {
        if (!paused) {
            session.attempt(() -> session.show().advance(Math.min(seconds, LONGEST_FRAME) * speed));
        }
    }

    /** Whether time stands still. */
    public boolean isPaused() {
        return paused;
    }

    /** Pauses or resumes. */
    public void toggle() {
        paused = !paused;
    }

    /** Pauses so many frames later, or earlier if negative. */
    public void step(int frames) {
        scrub(session.show().time() + frames * Show.STEP);
    }

    /** Pauses at a time. */
    public void scrub(double time) {
        paused = true;
        if (Math.abs(time - session.show().time()) > Show.STEP / 100) {
            session.seek(time);
        }
    }

    /** The show's seconds for each real one. */
    public float speed() {
        return speed;
    }

    /** Sets the {@link #speed}. */
    public void setSpeed(float value) {
        speed = value;
    }
}
