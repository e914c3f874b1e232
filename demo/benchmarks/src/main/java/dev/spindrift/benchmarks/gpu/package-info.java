/** Whole frames on a headless context: rows enter and times leave. It may import the library, its plugins and work. */
@NullMarked
package dev.spindrift.benchmarks.gpu;

import org.jspecify.annotations.NullMarked;
