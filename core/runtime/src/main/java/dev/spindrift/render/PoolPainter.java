package dev.spindrift.render;

import dev.spindrift.compile.Drawing;
import dev.spindrift.effect.Facing;
import dev.spindrift.gl.Program;
import dev.spindrift.gl.Resource;
import dev.spindrift.gl.WordBuffer;
import dev.spindrift.material.Hook;
import dev.spindrift.pack.OrderPacker;
import dev.spindrift.pack.ParticlePacker;
import dev.spindrift.simulate.Pool;
import dev.spindrift.simulate.SteppedPool;
import dev.spindrift.simulate.Tile;
import dev.spindrift.simulate.WrittenOncePool;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Draws one pool: keeps its particles and their order on the GPU, and has a brush for each of its drawings. */
final class PoolPainter implements Resource {
    final Pool pool;
    /** The rows of the instances that the camera may see. */
    final BitSet visibleRows = new BitSet();

    final List<Brush> brushes = new ArrayList<>();
    boolean someHidden;

    private final Frame frame;
    private final EffectPainter effect;
    private final ParticlePacker packer;
    private final OrderPacker orderPacker;
    private final WordBuffer particles;
    private final WordBuffer order;
    private int instances;
    private int orderShift;
    private boolean tooLarge;

    PoolPainter(Pool pool, EffectPainter effect, Frame frame) {
        this.pool = pool;
        this.effect = effect;
        this.frame = frame;
        packer = new ParticlePacker(pool);
        orderPacker = new OrderPacker(frame.sort);
        particles = new WordBuffer(frame.units, false, pool instanceof SteppedPool);
        order = new WordBuffer(frame.units, false, true);
        for (Drawing drawing : pool.compiled().drawings()) {
            Shared.Lease lease = frame.shared.lease();
            try {
                brushes.add(new Brush(drawing, effect.population.compiled().rows(), frame, lease));
            } catch (RuntimeException e) {
                lease.close();
                frame.fail(pool + ", material \"" + drawing.material().name() + "\"", e);
            }
        }
    }

    /** Brings the GPU's copies up to date for a drawing, and returns how many instances its draw has. */
    int prepare(Drawing drawing) {
        boolean reported = tooLarge;
        tooLarge = packer.wordsNeeded() > frame.context.maxBufferWords();
        if (tooLarge) {
            if (!reported) {
                frame.fail(
                        pool.toString(),
                        new IllegalStateException("its " + pool.size() + " particles need " + packer.wordsNeeded()
                                + " words, and a buffer here holds " + frame.context.maxBufferWords()
                                + "; split them among emitters"));
            }
            return 0;
        }
        effect.uploadRows();
        long before = frame.staging.sent();
        packer.pack(frame.staging, particles);
        frame.particleBytes += frame.staging.sent() - before;
        instances = pool.size();
        orderShift = 0;
        if (drawing.facing() == Facing.RIBBON && drawing.stations() == 0) {
            orderPacker.byOwner(pool, frame.staging, order);
            instances--;
        } else if (drawing.sorted()) {
            orderPacker.farToNear((SteppedPool) pool, frame.camera.forward, frame.staging, order);
        } else if (someHidden && pool instanceof WrittenOncePool log && log.tileCount() > 2) {
            instances = orderPacker.visibleTiles(log, visibleRows, frame.staging, order) << Tile.SHIFT;
            orderShift = Tile.SHIFT;
        } else {
            orderShift = -1;
        }
        return instances;
    }

    /** The record at a rank, just after a sorted drawing was prepared. */
    int record(int rank) {
        return orderPacker.record(rank);
    }

    /** Draws some of the prepared instances, those of one layer. */
    void draw(Brush brush, Hook hook, int layer, int first, int count) {
        Program program = brush.use(hook);
        particles.bind(Unit.PARTICLES);
        order.bind(Unit.ORDER);
        effect.rows.bind(Unit.ROWS);
        program.setInts("sd_records", packer.first(), packer.count(), packer.mask(), packer.soleOwner());
        program.setInts(
                "sd_strides",
                packer.recordStride(),
                packer.columnStride(),
                effect.population.rows().stride());
        program.setInts("sd_sequence", first, instances, orderShift);
        program.set("sd_layers", (float) layer, (float)
                pool.compiled().definition().look().layer());
        brush.draw(count);
    }

    @Override
    public void close() {
        brushes.forEach(Brush::close);
        particles.close();
        order.close();
    }
}
