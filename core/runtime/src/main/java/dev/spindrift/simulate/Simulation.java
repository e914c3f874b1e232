package dev.spindrift.simulate;

import dev.spindrift.effect.Backend;
import dev.spindrift.effect.Effect;
import dev.spindrift.play.EffectHandle;
import dev.spindrift.play.ParticleListener;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.joml.Vector3fc;

/** All the effects that play in one system. */
public final class Simulation {
    /** The most instances at once. */
    public static final int MAX_INSTANCES = 200_000;
    /** Memory that has gone unused for this many updates is let go. */
    private static final int TRIM_PERIOD = 512;

    final Workspace workspace;

    private final Map<Effect, Population> known = new WeakHashMap<>();
    private final List<Population> active = new ArrayList<>();
    private final List<Playback> seeking = new ArrayList<>();
    private final Backends backends;
    private final long seed;
    private long plays;
    private long updates;
    private long retirements;
    private double clock;
    private boolean updating;

    public Simulation(long seed, int budget, double clock, Backend backend) {
        this.seed = seed;
        this.clock = clock;
        workspace = new Workspace(new Budget(budget, active));
        backends = new Backends(backend, budget != Budget.UNLIMITED, active, workspace);
    }

    /** The populations that have played lately. Call {@link #settle} before reading their particles. */
    public List<Population> populations() {
        return active;
    }

    /** The population of an effect, which is compiled if it is new. */
    public Population population(Effect effect) {
        Population population = known.get(effect);
        if (population == null || backends.mayDiffer(population)) {
            population = backends.place(effect, population, plays);
            known.put(effect, population);
        }
        return population;
    }

    public EffectHandle play(Effect effect) {
        workspace.requireIdle("play");
        Population population = population(effect);
        if (population.runs.size() >= MAX_INSTANCES) {
            settle();
        }
        if (population.runs.size() >= MAX_INSTANCES) {
            throw new IllegalStateException(
                    effect + " has " + MAX_INSTANCES + " instances playing, which is the limit; stop or kill some");
        }
        list(population);
        Playback playback = new Playback(this, effect, population, Seeds.mix(seed, plays++));
        return effect.prewarm() > 0 ? playback.seek(effect.prewarm()) : playback;
    }

    private void list(Population population) {
        if (!population.listed) {
            population.listed = true;
            active.add(population);
        }
    }

    /** Plays an effect that the game may know by the parameters of an earlier definition. */
    public EffectHandle playAsHeir(Effect effect) {
        return ((Playback) play(effect)).inherit();
    }

    /** The effects that have instances. */
    public List<Effect> playing() {
        return active.stream()
                .flatMap(population ->
                        population.runs.stream().filter(run -> run.alive).limit(1))
                .map(run -> run.playback.effect())
                .toList();
    }

    /** Moves all of an effect's instances to another effect. */
    public void replace(Effect old, Effect replacement) {
        workspace.requireIdle("replace");
        Population from = known.get(old);
        if (from != null && old != replacement) {
            Population to = population(replacement);
            workspace.nursery.flush();
            list(to);
            from.runs.stream().filter(run -> run.alive).toList().forEach(run -> run.playback.become(replacement, to));
            retire(old);
        }
    }

    /** Forgets an effect, unless it is playing. Renderers then delete what they have of it. */
    public void retire(Effect effect) {
        Population population = known.get(effect);
        if (population != null && population.runs.stream().noneMatch(run -> run.alive)) {
            known.remove(effect);
            active.remove(population);
            population.retired = true;
            retirements++;
        }
    }

    /** Changes whenever an effect is retired. */
    public long retirements() {
        return retirements;
    }

    public void update(double seconds) {
        workspace.requireIdle("update");
        if (updating) {
            throw new IllegalStateException("update can't be called from a listener");
        }
        updating = true;
        try {
            checkRules();
            settle();
            step(seconds);
            clock += seconds;
            if (++updates % TRIM_PERIOD == 0) {
                Lists.removeIf(active, Population::trim);
            }
            workspace.events.deliver(workspace);
        } finally {
            updating = false;
        }
        workspace.rethrow();
    }

    private void step(double seconds) {
        int steps = 0;
        for (int i = 0; i < active.size(); i++) {
            active.get(i).plan(seconds);
            steps = Math.max(steps, active.get(i).steps);
        }
        for (int step = 0; step < steps; step++) {
            for (int i = 0; i < active.size(); i++) {
                if (step < active.get(i).steps) {
                    active.get(i).advance(step, seconds, clock);
                }
            }
            workspace.budget.recount();
            for (int i = 0; i < active.size(); i++) {
                if (step < active.get(i).steps) {
                    active.get(i).emit(active.get(i).pools, active.get(i).runs, true);
                }
            }
        }
        for (int i = 0; i < active.size(); i++) {
            active.get(i).complete();
            active.get(i).tidy();
            active.get(i).freeRows();
        }
    }

    /** Carries out what the game has asked for since the last update: emitted particles, kills and seeks. */
    public void settle() {
        if (workspace.callbacks > 0) {
            return;
        }
        workspace.nursery.flush();
        for (int i = 0; i < active.size(); i++) {
            active.get(i).dispatch(true);
            active.get(i).tidy();
        }
        for (int i = 0; i < seeking.size(); i++) {
            seeking.get(i).replay(clock);
        }
        seeking.clear();
    }

    /** Settles, and brings up to date what follows from parameters that were set since the last update. */
    public void prepareToDraw() {
        workspace.requireIdle("render");
        checkRules();
        settle();
        for (int i = 0; i < active.size(); i++) {
            active.get(i).refresh(clock);
        }
    }

    /** Throws what went wrong in {@link #prepareToDraw}, which must not cost the frame its picture. */
    public void finishDrawing() {
        workspace.rethrow();
    }

    private void checkRules() {
        for (int i = 0; i < active.size(); i++) {
            active.get(i).referee.check();
        }
    }

    void willSeek(Playback playback) {
        seeking.add(playback);
    }

    public void shiftOrigin(Vector3fc offset) {
        workspace.requireIdle("shiftOrigin");
        settle();
        for (Population population : active) {
            population.runs.forEach(run -> run.shift(offset));
            Arrays.stream(population.pools).forEach(pool -> pool.shift(offset));
        }
    }

    /** Offers it a renderer's GPU. */
    public void attach(Device device) {
        workspace.requireIdle("making a renderer");
        settle();
        backends.attach(device, clock);
    }

    /** Takes a renderer's GPU away. What was on it catches up when another comes. */
    public void detach(Device device) {
        backends.detach(device);
    }

    /** Refills an effect's lost pools on the GPU. */
    public void catchUp(Population population) {
        backends.catchUp(population, clock);
    }

    void giveToJava(Population population, int emitter) {
        if (population.pools[emitter] instanceof GpuPool
                && !population.placement(emitter).forced()) {
            workspace.requireIdle("taking an emitter off the GPU");
            settle();
            backends.moveToCpu(population, Placement.USED_BY_JAVA, clock);
        }
        population.usedByJava.add(
                population.compiled.emitters().get(emitter).definition().name());
    }

    void read(GpuPool pool) {
        workspace.requireIdle("reading particles from the GPU");
        backends.read(pool);
    }

    public void killAll() {
        active.forEach(population -> population.runs.forEach(run -> run.playback.kill()));
        settle();
    }

    public void listen(ParticleListener listener) {
        workspace.events.listen(listener);
    }

    public void ignore(ParticleListener listener) {
        workspace.events.ignore(listener);
    }

    public double clock() {
        return clock;
    }

    public long dropped() {
        return workspace.dropped;
    }

    public int instances() {
        settle();
        return active.stream().mapToInt(population -> population.runs.size()).sum();
    }

    /** How many of a pool's particles are alive; on the GPU, as they were last counted. */
    public int live(Pool pool) {
        pool.census();
        return pool.live;
    }
}
