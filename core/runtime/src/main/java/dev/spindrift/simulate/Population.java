package dev.spindrift.simulate;

import dev.spindrift.compile.CompiledEffect;
import dev.spindrift.compile.CompiledEmitter;
import dev.spindrift.compile.Row;
import dev.spindrift.effect.Effect;
import dev.spindrift.value.Parameter;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** All the playing instances of one effect, and a pool for each of its emitters. It doesn't keep the effect alive. */
public final class Population {
    final CompiledEffect compiled;
    final Workspace workspace;
    final Rows rows;
    final Pool[] pools;
    final List<Run> runs = new ArrayList<>();
    final Derivation derivation;
    final Referee referee;
    final int priority;
    final Matrix4f frame = new Matrix4f();
    final Vector3f low = new Vector3f();
    final Vector3f high = new Vector3f();
    boolean hasEnded;
    boolean hasStale;
    boolean listed;
    /** Into how many steps the present update is cut for its most hurried instance. */
    int steps;

    private final WeakReference<Effect> effect;
    private final long serial;
    private final List<Run> ended = new ArrayList<>();

    Population(Effect effect, long serial, Workspace workspace) {
        this.effect = new WeakReference<>(effect);
        this.serial = serial;
        this.workspace = workspace;
        priority = effect.priority();
        compiled = CompiledEffect.of(effect);
        rows = new Rows(compiled.rows().size());
        derivation = new Derivation(compiled, rows, workspace);
        referee = new Referee(this, effect.rules());
        // Nobody's row holds the defaults, which each new instance copies.
        rows.set(Rows.NOBODY, Row.TURN + 3, 1);
        rows.set(Rows.NOBODY, Row.SCALE, 1);
        for (Parameter parameter : effect.parameters()) {
            float[] initial = parameter.initialComponents();
            System.arraycopy(initial, 0, rows.data(), compiled.rows().slot(parameter), initial.length);
        }
        effect.defaults()
                .forEach((parameter, value) ->
                        rows.set(Rows.NOBODY, compiled.rows().slot(parameter), value));
        pools = new Pool[compiled.emitters().size()];
        Arrays.setAll(pools, number -> {
            CompiledEmitter emitter = compiled.emitters().get(number);
            return emitter.storing() instanceof CompiledEmitter.Stepped stepped
                    ? new SteppedPool(emitter, stepped, number, this)
                    : new WrittenOncePool(emitter, (CompiledEmitter.WrittenOnce) emitter.storing(), number, this);
        });
    }

    public CompiledEffect compiled() {
        return compiled;
    }

    public Rows rows() {
        return rows;
    }

    public Pool pool(int number) {
        return pools[number];
    }

    public int runCount() {
        return runs.size();
    }

    public Run run(int index) {
        return runs.get(index);
    }

    /** Its place in the order that effects were first played. */
    public long serial() {
        return serial;
    }

    /** Whether the game has let go of the effect, so that it can never play again. */
    public boolean isAbandoned() {
        return effect.get() == null;
    }

    /** Decides how each instance cuts an update into steps. */
    void plan(double seconds) {
        steps = 1;
        for (int i = 0; i < runs.size(); i++) {
            Run run = runs.get(i);
            double own = seconds * run.playback.pace();
            run.steps =
                    own <= CompiledEffect.LONGEST_STEP ? 1 : (int) Math.ceil(own / CompiledEffect.LONGEST_STEP - 1e-4);
            steps = Math.max(steps, run.steps);
        }
    }

    /** Takes the instances, and the particles that they have already, through one step of an update. */
    void advance(int step, double seconds, double clockBefore) {
        boolean starting = false;
        for (int i = 0; i < runs.size(); i++) {
            Run run = runs.get(i);
            if (step < run.steps) {
                run.advance(seconds * run.playback.pace() / run.steps, run.steps - step);
                run.lag = seconds * (run.steps - step - 1) / run.steps;
                derivation.age(run);
            } else {
                run.idle();
            }
            starting |= !run.started;
        }
        derivation.refresh(runs, clockBefore + seconds);
        for (int i = 0; starting && i < runs.size(); i++) {
            if (!runs.get(i).started) {
                start(runs.get(i), 0);
            }
        }
        advancePools();
    }

    /** Brings up to date what follows from parameters that were set since the last update. */
    void refresh(double clock) {
        if (hasStale) {
            hasStale = false;
            derivation.refresh(runs, clock);
        }
    }

    /** Begins a run's schedules, leaving out the births that could not show at a time. */
    void start(Run run, double time) {
        run.started = true;
        for (Emission emission : run.emissions) {
            emission.schedule.start(
                    run.playback.seed, Math.max(0, time - compiled.horizons().get(emission.pool.number)));
        }
    }

    void advancePools() {
        for (Pool pool : pools) {
            pool.advance();
        }
    }

    /** Gives birth to what is due in the step just taken, and then to the children of its events. */
    void emit(List<Run> emitting, boolean reporting) {
        for (Pool pool : pools) {
            for (int i = 0; i < emitting.size(); i++) {
                Emission emission = emitting.get(i).emissions[pool.number];
                emission.spawned = 0;
                emission.schedule.emit();
            }
        }
        dispatch(reporting);
    }

    void dispatch(boolean reporting) {
        for (boolean more = true; more; ) {
            more = false;
            workspace.nursery.flush();
            for (Pool pool : pools) {
                for (EventBuffer buffer : pool.events) {
                    more |= buffer.dispatch(pool, reporting);
                }
            }
        }
    }

    /** Ends the instances that have nothing left to show. */
    void complete() {
        for (int i = 0; i < runs.size(); i++) {
            Run run = runs.get(i);
            if (run.isComplete()) {
                run.end();
                workspace.events.addCompletion(run.playback);
            }
        }
    }

    /** Removes what ended instances have left, and frees the rows that nothing refers to any more. */
    void tidy() {
        for (Pool pool : pools) {
            pool.purge();
        }
        if (hasEnded) {
            hasEnded = false;
            for (int i = 0; i < runs.size(); i++) {
                if (!runs.get(i).alive) {
                    ended.add(runs.get(i));
                }
            }
            Lists.removeIf(runs, run -> !run.alive);
        }
    }

    void freeRows() {
        Lists.removeIf(ended, Run::vacate);
    }

    /** Lets go of unused memory, and returns whether nothing at all is left. */
    boolean trim() {
        boolean empty = runs.isEmpty() && ended.isEmpty();
        for (Pool pool : pools) {
            empty &= pool.tiles.trim();
        }
        listed = !empty;
        return empty;
    }
}
