package dev.spindrift.simulate;

import dev.spindrift.compile.CompiledEmitter;
import dev.spindrift.compile.Row;
import dev.spindrift.effect.Trigger;
import org.joml.Vector3fc;

/** A pool whose particles are rewritten in each step, and leave as soon as they die. */
public final class SteppedPool extends Pool {
    private final Interpreter step;
    private final Interpreter firstStep;
    private final Interpreter position;
    private final Interpreter place;
    private final boolean ordered;
    private final int[] deaths = new int[Tile.SIZE];
    private int orphans;
    private int sealed;
    private long version;
    private long measuredAt = -1;

    SteppedPool(CompiledEmitter compiled, CompiledEmitter.Stepped kernels, int number, Population population) {
        super(compiled, number, population);
        step = interpreter(kernels.step()).fusing();
        firstStep = interpreter(kernels.firstStep());
        position = interpreter(kernels.position());
        place = interpreter(kernels.place());
        ordered = kernels.ordered();
    }

    @Override
    public int size() {
        return live + orphans;
    }

    @Override
    public long version() {
        return version;
    }

    /** How far along a direction each of a tile's particles is in the world. The result lasts until a kernel runs. */
    public float[] depths(Tile tile, Vector3fc direction) {
        position.run(tile);
        float[] depths = position.result(0);
        Loops.multiplyAdd(tile.count, depths, depths, direction.x(), 0);
        Loops.multiplyAdd(tile.count, depths, position.result(1), direction.y(), depths);
        Loops.multiplyAdd(tile.count, depths, position.result(2), direction.z(), depths);
        return depths;
    }

    /** Sets a box around what one particle draws, by its place in the pool. */
    public void bounds(int particle, Box dest) {
        int t = 0;
        int i = particle;
        for (; i >= tiles.get(t).count; t++) {
            i -= tiles.get(t).count;
        }
        place.run(tiles.get(t));
        add(i, dest.clear()).grow(emission(tiles.get(t).owners[i]).reach());
    }

    /** Adds one of the particles that were last placed. */
    private Box add(int i, Box box) {
        float x = place.result(0)[i];
        float y = place.result(1)[i];
        float z = place.result(2)[i];
        float spread = place.result(3)[i];
        return box.add(x - spread, y - spread, z - spread, x + spread, y + spread, z + spread);
    }

    /** This costs a pass over the pool, once in each step that anyone asks. */
    @Override
    public void bounds(Emission emission, Box dest) {
        long now = version + population.rows.version();
        if (measuredAt != now) {
            measuredAt = now;
            measure();
        }
        dest.set(emission.box).grow(emission.reach());
    }

    private void measure() {
        for (int i = 0; i < population.runs.size(); i++) {
            population.runs.get(i).emissions[number].box.clear();
        }
        for (int t = 0; t < tiles.size(); t++) {
            Tile tile = tiles.get(t);
            place.run(tile);
            for (int i = 0; i < tile.count; i++) {
                add(i, emission(tile.owners[i]).box);
            }
        }
    }

    @Override
    void advance() {
        for (int t = sealed; t < tiles.size(); t++) {
            step(step, tiles.get(t));
        }
        tiles.merge(sealed);
        version++;
    }

    @Override
    void deliver(Tile newborns) {
        birth.run(newborns);
        captureBirths(newborns);
        step(firstStep, newborns);
        tiles.append(newborns, sealed);
        version++;
    }

    private void step(Interpreter kernel, Tile tile) {
        kernel.run(tile);
        int dead = workspace.pick(kernel.result(0), tile.count);
        if (kernel.resultCount() > 1) {
            System.arraycopy(workspace.picks, 0, deaths, 0, dead);
            capture(Trigger.COLLISION, tile, workspace.pick(kernel.result(1), tile.count));
            System.arraycopy(deaths, 0, workspace.picks, 0, dead);
        }
        capture(Trigger.DEATH, tile, dead);
        retire(tile, dead);
    }

    /** Removes the live particles in {@link Workspace#picks}. */
    private void retire(Tile tile, int picks) {
        for (int i = 0; i < picks; i++) {
            Emission emission = emission(tile.owners[workspace.picks[i]]);
            emission.live--;
            emission.held--;
        }
        live -= picks;
        remove(tile, picks);
    }

    private void remove(Tile tile, int picks) {
        if (picks > 0 && ordered) {
            tile.removeInOrder(workspace.picks, picks, compiled.columns());
        } else if (picks > 0) {
            tile.removeBySwapping(workspace.picks, picks, compiled.columns());
        }
    }

    @Override
    boolean isEmpty(Emission emission) {
        return emission.live == 0;
    }

    @Override
    boolean isAlive(Tile tile, int index) {
        return population.rows.get(tile.owners[index], Row.ALIVE) != 0;
    }

    /** Hands one particle to nobody, which the next purge removes. */
    void kill(Tile tile, int index) {
        Emission emission = emission(tile.owners[index]);
        emission.live--;
        emission.held--;
        tile.owners[index] = Rows.NOBODY;
        workspace.budget.freed();
        live--;
        orphans++;
    }

    /** Notes that the game has written to a column. */
    void touch() {
        version++;
    }

    @Override
    void orphan(Emission emission) {
        live -= emission.live;
        orphans += emission.live;
    }

    @Override
    void purge() {
        if (orphans == 0) {
            return;
        }
        for (int t = 0; t < tiles.size(); t++) {
            Tile tile = tiles.get(t);
            int picks = 0;
            for (int i = 0; i < tile.count; i++) {
                if (!isAlive(tile, i)) {
                    workspace.picks[picks++] = i;
                    if (tile.owners[i] != Rows.NOBODY) {
                        emission(tile.owners[i]).held--;
                    }
                }
            }
            remove(tile, picks);
        }
        tiles.merge(0);
        orphans = 0;
        version++;
    }

    @Override
    int evict(int particles) {
        int evicted = 0;
        for (int t = 0; t < tiles.size() && evicted < particles; t++) {
            int picks = Math.min(particles - evicted, tiles.get(t).count);
            for (int i = 0; i < picks; i++) {
                workspace.picks[i] = i;
            }
            retire(tiles.get(t), picks);
            evicted += picks;
        }
        tiles.merge(0);
        version++;
        return evicted;
    }

    @Override
    void seal(boolean sealing) {
        if (!sealing) {
            // Each of a crowd of prewarmed instances would otherwise keep a whole tile.
            tiles.merge(Math.max(0, sealed - 1));
        }
        sealed = sealing ? tiles.size() : 0;
    }

    @Override
    void shift(Vector3fc offset) {
        super.shift(offset);
        version++;
    }
}
