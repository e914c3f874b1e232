/** The command line: arguments enter and Markdown tables leave. It may import the packages below it. */
@NullMarked
package dev.spindrift.benchmarks;

import org.jspecify.annotations.NullMarked;
