/** Times frames on one thread, with no GL: workloads enter and samples leave. It may import JMH, work and peers. */
@NullMarked
package dev.spindrift.benchmarks.cpu;

import org.jspecify.annotations.NullMarked;
