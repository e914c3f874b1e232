/**
 * Spindrift in a jMonkeyEngine game. The engine's updates and viewports enter; calls to core's public classes leave. It
 * imports api, {@code dev.spindrift}, jMonkeyEngine and LWJGL, and calls no GL itself.
 */
@NullMarked
package dev.spindrift.jme;

import org.jspecify.annotations.NullMarked;
