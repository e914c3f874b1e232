/**
 * What a game holds while effects play: handles, particles and events. Core implements these interfaces. The package
 * may import {@code effect} and {@code value}.
 */
@NullMarked
package dev.spindrift.play;

import org.jspecify.annotations.NullMarked;
