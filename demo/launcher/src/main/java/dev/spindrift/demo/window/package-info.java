/**
 * The desktop window. Mouse and keyboard enter; camera moves, clicks, keys and a GL context to draw in leave. Imports
 * LWJGL, JOML and the cameras of {@code dev.spindrift.demo.stage}.
 */
@NullMarked
package dev.spindrift.demo.window;

import org.jspecify.annotations.NullMarked;
