package dev.spindrift.simulate;

import dev.spindrift.compile.CompiledEffect;
import java.util.List;

/** Brings a fresh run to a time, simulating only the births that can still show by then. */
final class Replay {
    private static final double STEP = 1f / 60;
    private static final double LONGEST = 600;
    private static final double LATEST = 1e8;

    private Replay() {}

    /** Refuses a time that would take too long to reach. */
    static void check(CompiledEffect effect, double time) {
        if (!(time >= 0 && time <= LATEST)) {
            throw new IllegalArgumentException(
                    "effect \"" + effect.name() + "\": the time to seek must be from 0 to 1e8 s, got " + time);
        }
        if (window(effect, time) > LONGEST) {
            throw new IllegalArgumentException("effect \"" + effect.name() + "\" can seek only up to 600 s, got " + time
                    + "; it has to be replayed from 0, as it has a rate"
                    + " that changes with time or very long-lived particles");
        }
    }

    /** The seconds before a time that have to be stepped through. */
    private static double window(CompiledEffect effect, double time) {
        double window = 0;
        for (int i = 0; i < effect.emitters().size(); i++) {
            double horizon = effect.horizons().get(i);
            if (horizon <= LONGEST || !effect.emitters().get(i).timing().leaps()) {
                window = Math.max(window, horizon);
            }
        }
        return Math.min(window, time);
    }

    static void run(Run run, double time, double systemClock) {
        Population population = run.population;
        List<Run> alone = List.of(run);
        for (Pool pool : population.pools) {
            pool.seal(true);
        }
        population.derivation.refresh(alone, systemClock);
        population.start(run, time);
        // The steps fall where they would have if it had been played at 60 a second.
        long step = (long) ((time - window(population.compiled, time)) / STEP);
        do {
            double next = Math.min(time, step++ * STEP);
            run.advance(next - run.time, 1);
            run.setTime(next);
            population.derivation.refresh(alone, systemClock - (time - next));
            population.advancePools();
            population.workspace.budget.recount();
            population.emit(alone, false);
        } while (run.time < time);
        for (Pool pool : population.pools) {
            pool.seal(false);
        }
    }
}
