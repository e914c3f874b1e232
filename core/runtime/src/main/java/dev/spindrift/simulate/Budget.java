package dev.spindrift.simulate;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The limit on a whole system's particles. When it is hit, births replace the oldest particles of lower priority. */
final class Budget {
    static final int UNLIMITED = Integer.MAX_VALUE;

    private final int limit;
    private final List<Population> populations;
    /** No more than there is room for. */
    private int room;

    private boolean exact;

    Budget(int limit, List<Population> populations) {
        this.limit = limit;
        this.populations = populations;
    }

    /** Notes that particles may have died. */
    void recount() {
        room = 0;
        exact = false;
    }

    /** Notes that the game has killed particles, so there may be more room. */
    void freed() {
        exact = false;
    }

    /** How many of the wanted births may happen. */
    int take(int priority, int wanted) {
        if (limit == UNLIMITED) {
            return wanted;
        }
        if (room < wanted && !exact) {
            room = count(false);
            exact = room < wanted;
            room = exact ? count(true) : room;
        }
        for (Pool victim; room < wanted && (victim = weakest(priority)) != null; ) {
            victim.workspace.nursery.flush();
            victim.purge();
            room += victim.evict(wanted - room);
        }
        int granted = Math.max(0, Math.min(room, wanted));
        room -= granted;
        return granted;
    }

    private int count(boolean exactly) {
        int left = limit;
        for (int i = 0; i < populations.size(); i++) {
            for (Pool pool : populations.get(i).pools) {
                if (exactly) {
                    pool.census();
                }
                left -= pool.live;
            }
        }
        return left;
    }

    /** The fullest pool of the lowest priority below a given one. */
    private @Nullable Pool weakest(int below) {
        Pool weakest = null;
        for (int i = 0; i < populations.size(); i++) {
            int priority = populations.get(i).priority;
            for (int p = 0; priority < below && p < populations.get(i).pools.length; p++) {
                Pool pool = populations.get(i).pools[p];
                boolean weaker = weakest == null
                        || priority < weakest.population.priority
                        || (priority == weakest.population.priority && pool.live > weakest.live);
                weakest = pool.live > 0 && !(pool instanceof GpuPool) && weaker ? pool : weakest;
            }
        }
        return weakest;
    }
}
