package dev.spindrift.benchmarks.cpu;

import dev.spindrift.benchmarks.work.Contender;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.IterationParams;

/** One frame of one library, as JMH runs it in a JVM of its own. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters, and then calls the set-up.
public class FrameBenchmark {
    @Param("SPINDRIFT")
    Library library;

    @Param("STEPPED")
    Workload workload;

    @Param("100000")
    int size;

    private Contender contender;

    /** Carries two more figures of each iteration out of the fork. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Counts {
        public double live;
        public double bytes;

        /** Runs frames of its own, so that what JMH allocates is not counted. */
        @TearDown(Level.Iteration)
        public void count(FrameBenchmark benchmark, IterationParams iteration) {
            Sample sample =
                    Sample.take(benchmark.contender, iteration.getTime().convertTo(TimeUnit.MICROSECONDS) / 1e6 / 5);
            live = sample.live();
            bytes = sample.bytes();
        }
    }

    @Setup
    public void start() {
        contender = library.start(workload, size);
    }

    @Benchmark
    public void frame(Counts counts) {
        contender.frame();
    }
}
