/**
 * Lays simulated particles out as shaders read them, with no GL. Tiles and rows enter; direct buffers leave through a
 * {@link dev.spindrift.pack.Sink}. It may import the api, {@code compile} and {@code simulate}.
 */
@NullMarked
package dev.spindrift.pack;

import org.jspecify.annotations.NullMarked;
