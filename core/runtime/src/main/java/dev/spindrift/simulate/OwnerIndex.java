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
    private int[] lasts = new int[0];
    private int[] nexts = new int[0];
    /** The places before this one are in their chains. */
    private int end;

    private long builtAt = -1;

    OwnerIndex(Tiles tiles, Rows rows) {
        this.tiles = tiles;
        this.rows = rows;
    }

    /** The first place of a row's chain. Particles that were killed since they were added are still in it. */
    int first(int owner) {
        int places = tiles.size() * Tile.SIZE;
        if (builtAt != tiles.moves() || firsts.length < rows.end() || nexts.length < places) {
            builtAt = tiles.moves();
            firsts = fitted(firsts, rows.end());
            lasts = fitted(lasts, rows.end());
            nexts = fitted(nexts, places);
            Arrays.fill(firsts, END);
            end = 0;
        }
        addNewborns();
        return firsts[owner];
    }

    int next(int place) {
        return nexts[place];
    }

    private void addNewborns() {
        for (int t = end >> Tile.SHIFT; t < tiles.size(); t++) {
            Tile tile = tiles.get(t);
            for (end = Math.max(end, t * Tile.SIZE); end < t * Tile.SIZE + tile.count; end++) {
                int owner = tile.owners[end & (Tile.SIZE - 1)];
                // A record that has left a log may name a row that is long gone.
                if (owner < firsts.length) {
                    add(owner, end);
                }
            }
        }
    }

    private void add(int owner, int place) {
        if (firsts[owner] == END) {
            firsts[owner] = place;
        } else {
            nexts[lasts[owner]] = place;
        }
        lasts[owner] = place;
        nexts[place] = END;
    }

    /** Lets go of what a past burst needed. */
    void trim() {
        if (Peak.isFarBelow(tiles.size() * Tile.SIZE, nexts.length)) {
            firsts = new int[0];
            lasts = new int[0];
            nexts = new int[0];
        }
    }

    private static int[] fitted(int[] array, int length) {
        return array.length < length ? new int[2 * length] : array;
    }
}
