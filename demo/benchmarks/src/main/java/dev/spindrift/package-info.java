/** Shares the library's package, so that the benchmarks can pack a system's particles with no GL context. */
@NullMarked
package dev.spindrift;

import org.jspecify.annotations.NullMarked;
