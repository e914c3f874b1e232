/**
 * The "game" that effects are shown in. A backdrop, a camera and a callback that draws particles enter; a finished
 * picture leaves. Imports LWJGL's OpenGL, JOML and {@code dev.spindrift.headless}, and nothing else of Spindrift.
 */
@NullMarked
package dev.spindrift.demo.stage;

import org.jspecify.annotations.NullMarked;
