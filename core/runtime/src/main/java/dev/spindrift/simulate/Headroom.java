package dev.spindrift.simulate;

import dev.spindrift.check.Checks;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps a system's particles within their share of the heap, so that a runaway emitter can't end the game. */
final class Headroom {
    static final String SPENT = "the system's particles fill their share of the heap, " + (Checks.HEAP_SHARE >> 20)
            + " MiB; use fewer, or raise -Xmx";

    /** Any pool may have this many tiles, so a runaway leaves small effects playing. */
    private static final int FREE_TILES = 8;

    private final List<Population> populations;
    /** Bytes that can be handed out before the pools are counted again. */
    private long credit;

    Headroom(List<Population> populations) {
        this.populations = populations;
    }

    /** How many of the wanted births a pool has memory for. */
    int take(Pool pool, int wanted) {
        credit -= (long) wanted * pool.bytesEach;
        // The nursery may have a tile of births on the way.
        long owned = (Math.max(FREE_TILES, pool.tiles.allocated()) - pool.tiles.size() - 1L) * Tile.SIZE;
        if (credit >= 0 || wanted <= owned) {
            return wanted;
        }
        long left = bytesLeft(null);
        credit = left / 2 - (long) wanted * pool.bytesEach;
        long room = owned + left / pool.bytesEach;
        if (room < wanted) {
            room = owned + bytesLeft(pool) / pool.bytesEach;
        }
        return (int) Math.max(0, Math.min(wanted, room));
    }

    /** Given a pool in need, this first lets go of the spare tiles of all others. */
    private long bytesLeft(@Nullable Pool needy) {
        long left = Checks.HEAP_SHARE;
        for (int i = 0; i < populations.size(); i++) {
            for (Pool pool : populations.get(i).pools) {
                if (needy != null && pool != needy) {
                    pool.tiles.dropSpares();
                }
                left -= (long) pool.tiles.allocated() * Tile.SIZE * pool.bytesEach;
            }
        }
        return Math.max(0, left);
    }
}
