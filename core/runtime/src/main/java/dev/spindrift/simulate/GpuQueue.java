package dev.spindrift.simulate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3fc;

/**
 * The work that updates have left for the GPU pools of one effect, which the next render runs once. If no render comes
 * for too long, the work is dropped and the pools are lost: their instances then catch up by a replay.
 */
public final class GpuQueue {
    // The words of a batch of births. What its particles are given follows them.
    public static final int OWNER = 0;
    public static final int NEXT = 1;
    public static final int END = 2;
    public static final int ID = 3;
    public static final int TAG = 4;
    public static final int LATE_STEP = 5;
    public static final int PROGRESS_STEP = 6;
    public static final int GIVEN = 7;

    private static final int MOST_STEPS = 64;
    /** Half of the least that GL promises a storage block. */
    private static final int MOST_WORDS = 1 << 21;

    /** What a job does. */
    public enum Kind {
        /** Steps a pool's particles whose instances are among the job's rows. */
        STEP,
        /** Gives birth to batches. */
        BIRTHS,
        /** Gives birth to the children of all the pools' events, and to theirs. */
        CHILDREN,
        /** Moves a pool's points by the three words at {@link Job#at}. */
        SHIFT
    }

    /** One piece of work. Jobs are reused. */
    public static final class Job {
        public Kind kind = Kind.STEP;
        public int pool;
        /** The word where a copy of the rows from {@link #firstRow} to {@link #endRow} starts. */
        public int rows;

        public int firstRow;
        public int endRow;
        /** The word where its batches start, and how many there are. */
        public int at;

        public int batches;
        /** Whether its events are reported: a replay's are not. */
        public boolean reports;
    }

    private final Rows rows;
    private final List<Job> jobs = new ArrayList<>();
    private int[] words = new int[0];
    private int wordCount;
    private int jobCount;
    private int steps;
    private long generation;
    private boolean lost;
    private long copiedVersion;
    private int copiedAt;
    private int onlyRow = -1;
    private boolean replaying;

    GpuQueue(Rows rows) {
        this.rows = rows;
    }

    public int jobCount() {
        return jobCount;
    }

    public Job job(int index) {
        return jobs.get(index);
    }

    public int[] words() {
        return words;
    }

    public int wordCount() {
        return wordCount;
    }

    /** Counts the times that it has been emptied. Work that is queued now belongs to this generation. */
    public long generation() {
        return generation;
    }

    /** Whether what the GPU holds is out of date for good. */
    public boolean isLost() {
        return lost;
    }

    /** Empties it, once its work has been run. */
    public void clear() {
        generation++;
        jobCount = 0;
        wordCount = 0;
        steps = 0;
        copiedVersion = 0;
    }

    /** Lets go of the room that past work needed. */
    void trim() {
        if (Peak.isFarBelow(wordCount, words.length)) {
            words = Arrays.copyOf(words, wordCount);
            jobs.subList(jobCount, jobs.size()).clear();
        }
    }

    void setLost(boolean value) {
        lost = value;
        clear();
    }

    boolean isLong() {
        return wordCount > MOST_WORDS;
    }

    /** Notes a step of an update, and returns whether there have now been too many with no render. */
    boolean overflows() {
        return !lost && ((!replaying && ++steps > MOST_STEPS) || wordCount > 8 * MOST_WORDS);
    }

    /** Until the next call, jobs are a replay's or not, and concern one row or, given -1, all. */
    void focus(boolean replay, int row) {
        replaying = replay;
        onlyRow = row;
        copiedVersion = 0;
    }

    boolean isReplaying() {
        return replaying;
    }

    void add(Kind kind, int pool) {
        if (!lost) {
            job(kind, pool);
        }
    }

    void shift(int pool, Vector3fc offset) {
        if (!lost) {
            job(Kind.SHIFT, pool);
            int at = reserve(3);
            for (int axis = 0; axis < 3; axis++) {
                set(at + axis, offset.get(axis));
            }
        }
    }

    /** Adds a batch of births that is all zeros, and returns its first word. */
    int batch(int pool, int size) {
        Job last = jobCount == 0 ? null : jobs.get(jobCount - 1);
        if (last == null || last.kind != Kind.BIRTHS || last.pool != pool || copiedVersion != rows.version()) {
            last = job(Kind.BIRTHS, pool);
        }
        last.batches++;
        int at = reserve(size);
        Arrays.fill(words, at, at + size, 0);
        return at;
    }

    void set(int word, int value) {
        words[word] = value;
    }

    void set(int word, float value) {
        words[word] = Float.floatToRawIntBits(value);
    }

    private Job job(Kind kind, int pool) {
        if (jobCount == jobs.size()) {
            jobs.add(new Job());
        }
        Job job = jobs.get(jobCount++);
        job.kind = kind;
        job.pool = pool;
        job.firstRow = Math.max(onlyRow, 0);
        job.endRow = onlyRow < 0 ? rows.end() : onlyRow + 1;
        if (copiedVersion != rows.version()) {
            copiedVersion = rows.version();
            int length = (job.endRow - job.firstRow) * rows.stride();
            copiedAt = reserve(length);
            for (int i = 0; i < length; i++) {
                set(copiedAt + i, rows.data()[job.firstRow * rows.stride() + i]);
            }
        }
        job.rows = copiedAt;
        job.at = wordCount;
        job.batches = 0;
        job.reports = !replaying;
        return job;
    }

    private int reserve(int count) {
        if (words.length < wordCount + count) {
            words = Arrays.copyOf(words, 2 * (wordCount + count));
        }
        wordCount += count;
        return wordCount - count;
    }
}
