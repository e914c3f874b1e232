/**
 * The command line: one class for each command. Arguments enter; a window, files, text and an exit code leave. It may
 * import every other package of the demo, and none imports it.
 */
@NullMarked
package dev.spindrift.demo.cli;

import org.jspecify.annotations.NullMarked;
