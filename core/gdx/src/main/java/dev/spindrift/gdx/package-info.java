/**
 * Spindrift in a libGDX game. Cameras, batches, textures and atlas regions enter; calls to core's public classes leave.
 * It imports api, {@code dev.spindrift} and libGDX, and calls no GL itself.
 */
@NullMarked
package dev.spindrift.gdx;

import org.jspecify.annotations.NullMarked;
