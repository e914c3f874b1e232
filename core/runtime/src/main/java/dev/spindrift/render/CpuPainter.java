package dev.spindrift.render;

import dev.spindrift.compile.Drawing;
import dev.spindrift.gl.Program;
import dev.spindrift.gl.WordBuffer;
import dev.spindrift.material.Hook;
import dev.spindrift.pack.OrderPacker;
import dev.spindrift.pack.ParticlePacker;
import dev.spindrift.simulate.Pool;
import dev.spindrift.simulate.SteppedPool;
import dev.spindrift.simulate.Tile;
import dev.spindrift.simulate.WrittenOncePool;

/** Draws a pool that is simulated on the CPU, from a copy of its particles and their order. */
final class CpuPainter extends PoolPainter {
    private final ParticlePacker packer;
    private final OrderPacker orderPacker;
    private final WordBuffer particles;
    private final WordBuffer order;
    private int instances;
    private int orderShift;
    private boolean tooLarge;

    CpuPainter(Pool pool, EffectPainter effect, Frame frame) {
        super(pool, effect, frame);
        packer = new ParticlePacker(pool);
        orderPacker = new OrderPacker(frame.sort);
        particles = new WordBuffer(frame.units, false, pool instanceof SteppedPool);
        order = new WordBuffer(frame.units, false, true);
    }

    @Override
    boolean hasParticles() {
        return pool.size() > 0;
    }

    @Override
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
        if (drawing.isRibbon()) {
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

    @Override
    void draw(Brush brush, Hook hook, int layer, int first, int count) {
        Program program = brush.use(hook);
        particles.bind(Unit.PARTICLES);
        order.bind(Unit.ORDER);
        bindRows(program, layer, packer.recordStride(), packer.columnStride());
        program.setInts("sd_records", packer.first(), packer.count(), packer.mask(), packer.soleOwner());
        program.setInts("sd_sequence", first, instances, orderShift);
        brush.draw(count);
    }

    @Override
    public void close() {
        super.close();
        particles.close();
        order.close();
    }
}
