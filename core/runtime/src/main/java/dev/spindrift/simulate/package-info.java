/**
 * Runs compiled effects on the CPU, with no GL. Time and the game's calls enter; tiles of particles, rows of instances
 * and events leave. It may import the api and {@code compile}.
 */
@NullMarked
package dev.spindrift.simulate;

import org.jspecify.annotations.NullMarked;
