/**
 * Rendering with no display. A size and formats enter; a current OpenGL context, an offscreen target and its pixels
 * leave. Imports LWJGL alone.
 */
@NullMarked
package dev.spindrift.headless;

import org.jspecify.annotations.NullMarked;
