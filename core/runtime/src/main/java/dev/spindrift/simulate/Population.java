package dev.spindrift.simulate;

import dev.spindrift.check.Checks;
import dev.spindrift.compile.CompiledEffect;
import dev.spindrift.compile.CompiledEmitter;
import dev.spindrift.compile.Row;
import dev.spindrift.effect.Backend;
import dev.spindrift.effect.Effect;
import dev.spindrift.value.Parameter;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** All the playing instances of one effect, and a pool for each of its emitters. It doesn't keep the effect alive. */
public final class Population {
    final CompiledEffect compiled;
    final Workspace workspace;
    final Rows rows;
    final Pool[] pools;
    final List<Run> runs = new ArrayList<>();
    final GpuQueue queue;
    final List<Placement> placements;
    /** The emitters whose particles the game has asked for. */
    final Set<String> usedByJava = new HashSet<>();

    final Derivation derivation;
    final Referee referee;
    final int priority;
    /** The most instances at once. */
    final int limit;

    final Matrix4f frame = new Matrix4f();
    final Vector3f low = new Vector3f();
    final Vector3f high = new Vector3f();
    boolean hasEnded;
    boolean hasStale;
    boolean listed;
    /** Whether its effect is played by another population now, with other placements. */
    boolean superseded;
    /** Whether its effect has been replaced. */
    boolean retired;
    /** The state of the renderers that its placements were decided for. */
    int decidedAt;

    int moves;

    /** Into how many steps the present update is cut for its most hurried instance. */
    int steps;

    private final WeakReference<Effect> effect;
    private final long serial;
    private final List<Run> ended = new ArrayList<>();

    Population(Effect effect, CompiledEffect compiled, List<Placement> placements, long serial, Workspace workspace) {
        this.effect = new WeakReference<>(effect);
        this.serial = serial;
        this.workspace = workspace;
        priority = effect.priority();
        this.compiled = compiled;
        this.placements = new ArrayList<>(placements);
        rows = new Rows(compiled.rows().size());
        queue = new GpuQueue(rows);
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
        Arrays.setAll(pools, this::makePool);
        // An instance's own objects, those of its share of each pool, and its row with the room to grow.
        long bytesEach = 400 + 300L * pools.length + 3L * rows.stride() * Float.BYTES;
        limit = (int) Math.min(Simulation.MAX_INSTANCES, Checks.HEAP_SHARE / bytesEach);
    }

    Pool makePool(int number) {
        CompiledEmitter emitter = compiled.emitters().get(number);
        if (placements.get(number).backend() == Backend.GPU) {
            return new GpuPool(emitter, number, this);
        }
        return emitter.storing() instanceof CompiledEmitter.Stepped stepped
                ? new SteppedPool(emitter, stepped, number, this)
                : new WrittenOncePool(emitter, (CompiledEmitter.WrittenOnce) emitter.storing(), number, this);
    }

    /** Changes whenever some of its pools have been replaced by others on the CPU. */
    public int moves() {
        return moves;
    }

    public GpuQueue queue() {
        return queue;
    }

    public Placement placement(int number) {
        return placements.get(number);
    }

    /** Whether the GPU has, or is about to have, anything of it. */
    public boolean usesGpu() {
        for (Pool pool : pools) {
            if (pool instanceof GpuPool onGpu && (!runs.isEmpty() || onGpu.isDraining() || queue.isLost())) {
                return true;
            }
        }
        return false;
    }

    /** Gives up what the GPU has. Its instances play on, and can catch up later. */
    void lose() {
        for (Pool pool : pools) {
            if (pool instanceof GpuPool onGpu) {
                queue.setLost(true);
                onGpu.lose();
            }
        }
    }

    /** Ends all its instances at once, when the GPU can't go on with them. */
    public void abort() {
        lose();
        runs.forEach(run -> run.playback.kill());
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
        return retired || effect.get() == null || (superseded && !usesGpu());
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
            Run run = runs.get(i);
            for (int e = 0; !run.started && e < pools.length; e++) {
                run.emissions[e].schedule.start(run.playback.seed, 0);
            }
            run.started = true;
        }
        advance(pools);
    }

    /** Brings up to date what follows from parameters that were set since the last update. */
    void refresh(double clock) {
        if (hasStale) {
            hasStale = false;
            derivation.refresh(runs, clock);
        }
    }

    void advance(Pool[] some) {
        for (Pool pool : some) {
            pool.advance();
        }
    }

    /** Gives birth to what is due in the step just taken, and then to the children of its events. */
    void emit(Pool[] some, List<Run> emitting, boolean reporting) {
        int onGpu = -1;
        for (Pool pool : some) {
            onGpu = pool instanceof GpuPool ? pool.number : onGpu;
            for (int i = 0; i < emitting.size(); i++) {
                Emission emission = emitting.get(i).emissions[pool.number];
                emission.spawned = 0;
                emission.schedule.emit();
            }
        }
        dispatch(reporting);
        if (onGpu >= 0 && usesGpu()) {
            queue.add(GpuQueue.Kind.CHILDREN, onGpu);
            if (queue.overflows()) {
                lose();
            }
        }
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

    /** Whether it has no instance, nor anything left of one. */
    public boolean isIdle() {
        return runs.isEmpty() && ended.isEmpty() && !usesGpu();
    }

    /** Lets go of all its memory at once if it is idle, and returns whether nothing at all is left. */
    boolean release() {
        if (!isIdle()) {
            return false;
        }
        for (Pool pool : pools) {
            pool.tiles.dropSpares();
        }
        return trim();
    }

    /** Lets go of unused memory, and returns whether nothing at all is left. */
    boolean trim() {
        boolean empty = isIdle();
        for (Pool pool : pools) {
            empty &= pool.trim();
        }
        rows.trim();
        if (empty) {
            queue.trim();
        }
        listed = !empty;
        return empty;
    }
}
