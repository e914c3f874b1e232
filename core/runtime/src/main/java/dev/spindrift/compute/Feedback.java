package dev.spindrift.compute;

import dev.spindrift.effect.Trigger;
import dev.spindrift.gl.Program;
import dev.spindrift.gl.Readback;
import dev.spindrift.gl.Resource;
import dev.spindrift.gl.WordBuffer;
import dev.spindrift.shader.ComputeProgram;
import dev.spindrift.simulate.GpuPool;
import dev.spindrift.simulate.RadixSort;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A pool's counts and events on the GPU, and their way back to Java, which never waits. */
final class Feedback implements Resource {
    private static final int IN_FLIGHT = 3;
    private static final Trigger[] TRIGGERS = Trigger.values();

    private final GpuPool pool;
    private final Computer computer;
    private final int reportWords;
    private final Parcel[] parcels = new Parcel[IN_FLIGHT];
    private @Nullable WordBuffer status;
    private @Nullable WordBuffer reports;
    private long sent;
    private long received;
    private int stamp;
    /** The GPU counts on and wraps round, so this is its count as last heard. */
    private int dropped;

    private static final class Parcel {
        @Nullable
        Readback buffer;

        long generation;
        long born;
        int statusWords;

        void free() {
            if (buffer != null) {
                buffer.close();
                buffer = null;
            }
        }
    }

    Feedback(GpuPool pool, Computer computer) {
        this.pool = pool;
        this.computer = computer;
        boolean reporting = !pool.compiled().definition().links().reports().isEmpty();
        reportWords = 1 + (reporting ? ComputeProgram.MOST_REPORTS * ComputeProgram.REPORT_SIZE : 0);
        Arrays.setAll(parcels, i -> new Parcel());
    }

    void fit(int rows) {
        status = computer.memory.atLeast(status, ComputeProgram.COUNTS + 2L * Integer.highestOneBit(rows), true);
        reports = computer.memory.atLeast(reports, reportWords, true);
    }

    /** Marks the events from now on as those of a later step. */
    void nextStep() {
        stamp++;
    }

    void bind(Program program, boolean reporting) {
        computer.storage.bind(Binding.STATUS, Objects.requireNonNull(status));
        computer.storage.bind(Binding.REPORTS, Objects.requireNonNull(reports));
        program.set("sd_stamp", reporting ? stamp : -1);
    }

    /** Starts a copy on its way, unless too many are; the counts and events then go with a later one. */
    void send(long generation) {
        if (sent - received == IN_FLIGHT || status == null || reports == null) {
            return;
        }
        Parcel parcel = parcels[(int) (sent++ % IN_FLIGHT)];
        parcel.generation = generation;
        parcel.born = pool.born();
        parcel.statusWords = (int) status.reserved();
        if (parcel.buffer == null || parcel.buffer.capacity() < parcel.statusWords + reportWords) {
            parcel.free();
            parcel.buffer = new Readback(parcel.statusWords + reportWords, computer.context);
        }
        parcel.buffer.copy(status, parcel.statusWords, 0);
        if (reportWords > 1) {
            parcel.buffer.copy(reports, reportWords, parcel.statusWords);
            reports.clear(0, 1);
        }
        parcel.buffer.send();
        stamp = 0;
    }

    /** Hands the pool the copies that have arrived. */
    void receive() {
        for (; received < sent; received++) {
            Parcel parcel = parcels[(int) (received % IN_FLIGHT)];
            Readback buffer = Objects.requireNonNull(parcel.buffer);
            if (!buffer.hasArrived()) {
                return;
            }
            IntBuffer words = buffer.read(parcel.statusWords + 1);
            int events = reportWords > 1 ? words.get(parcel.statusWords) : 0;
            if (events > 0) {
                int kept = Math.min(events, ComputeProgram.MOST_REPORTS);
                words = buffer.read(parcel.statusWords + 1 + kept * ComputeProgram.REPORT_SIZE);
                report(words, parcel.statusWords + 1, kept);
                pool.loseEvents(events - kept, ComputeProgram.MOST_REPORTS);
            }
            int rows = parcel.statusWords - ComputeProgram.COUNTS;
            pool.confirm(
                    parcel.generation,
                    parcel.born,
                    words,
                    ComputeProgram.COUNTS,
                    rows,
                    words.get(ComputeProgram.DROPPED) - dropped);
            dropped = words.get(ComputeProgram.DROPPED);
        }
    }

    /** A report is its step and trigger, its id, its owner, its tag, and then what listeners are told. */
    private void report(IntBuffer words, int first, int count) {
        RadixSort order = computer.reportOrder;
        order.begin(count);
        for (int at = first; at < first + count * ComputeProgram.REPORT_SIZE; at += ComputeProgram.REPORT_SIZE) {
            order.add(words.get(at + 1), at);
        }
        order.sort();
        for (int rank = 0; rank < count; rank++) {
            order.rekey(rank, words.get(order.get(rank)));
        }
        order.sort();
        for (int rank = 0; rank < count; rank++) {
            int at = order.get(rank);
            pool.report(
                    TRIGGERS[words.get(at) % TRIGGERS.length],
                    words.get(at + 2),
                    words.get(at + 1),
                    words.get(at + 3),
                    words,
                    at + 4);
        }
    }

    @Override
    public void close() {
        computer.memory.free(status);
        computer.memory.free(reports);
        status = null;
        reports = null;
        for (Parcel parcel : parcels) {
            parcel.free();
        }
        received = sent;
        dropped = 0;
    }
}
