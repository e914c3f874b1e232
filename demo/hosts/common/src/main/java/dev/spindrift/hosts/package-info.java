/** What the demo games share: an effect, a layout of blocks and a window. It imports no engine. */
@NullMarked
package dev.spindrift.hosts;

import org.jspecify.annotations.NullMarked;
