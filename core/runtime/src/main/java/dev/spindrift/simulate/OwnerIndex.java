package dev.spindrift.simulate;

import java.util.Arrays;

/**
 * Chains each instance's particles in a pool, so that visiting all the instances costs one pass and not one each. A
 * place is a tile's index times {@link Tile#SIZE}, plus an index in it.
 */
final class OwnerIndex {
    static final int END = -1;

    private final Tiles tiles;
    private final Rows rows;
    private int[] firsts = new int[0];
    private int[] nexts = new int[0];
    private long builtAt = -1;

    OwnerIndex(Tiles tiles, Rows rows) {
        this.tiles = tiles;
        this.rows = rows;
    }

    /** The first place of a row's chain. Particles that were killed since it was made are still in it. */
    int first(int owner) {
        if (builtAt != tiles.moves()) {
            builtAt = tiles.moves();
            build();
        }
        return owner < firsts.length ? firsts[owner] : END;
    }

    int next(int place) {
        return nexts[place];
    }

    private void build() {
        firsts = fitted(firsts, rows.end());
        nexts = fitted(nexts, tiles.size() * Tile.SIZE);
        Arrays.fill(firsts, END);
        for (int t = tiles.size() - 1; t >= 0; t--) {
            Tile tile = tiles.get(t);
            for (int i = tile.count - 1; i >= 0; i--) {
                // A record that has left a log may name a row that is long gone.
                if (tile.owners[i] < firsts.length) {
                    nexts[t * Tile.SIZE + i] = firsts[tile.owners[i]];
                    firsts[tile.owners[i]] = t * Tile.SIZE + i;
                }
            }
        }
    }

    /** Lets go of what a past burst needed. */
    void trim() {
        if (Peak.isFarBelow(tiles.size() * Tile.SIZE, nexts.length)) {
            firsts = new int[0];
            nexts = new int[0];
            builtAt = -1;
        }
    }

    private static int[] fitted(int[] array, int length) {
        return array.length < length ? new int[2 * length] : array;
    }
}
