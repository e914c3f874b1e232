/**
 * Widgets on Nuklear. The pointer and a frame's calls enter; pixels and what the user did leave. It may import LWJGL,
 * the api and the shader programs of {@code stage}.
 */
@NullMarked
package dev.spindrift.demo.gui;

import org.jspecify.annotations.NullMarked;
