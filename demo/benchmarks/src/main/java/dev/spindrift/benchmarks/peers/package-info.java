/**
 * Other libraries playing the fountains, each set up at its best. It may import them and work, and opens no display.
 */
@NullMarked
package dev.spindrift.benchmarks.peers;

import org.jspecify.annotations.NullMarked;
