/** The work that is timed, and Spindrift doing it through its public API. It may import only the library. */
@NullMarked
package dev.spindrift.benchmarks.work;

import org.jspecify.annotations.NullMarked;
