/** Draws effects with no window and reads the result back. Effects enter, and pixels leave. It uses only public api. */
@NullMarked
package dev.spindrift.testkit;

import org.jspecify.annotations.NullMarked;
