/**
 * The window's panels, one class for each. The user's input enters; changes to a session leave. It may import every
 * package of the demo but {@code cli} and {@code film}.
 */
@NullMarked
package dev.spindrift.demo.tool;

import org.jspecify.annotations.NullMarked;
