/**
 * Turns a definition into what runs it. An effect enters; kernels for the CPU and GLSL for the vertex shader leave,
 * with the layout of the columns and rows that they share. It imports only the api.
 */
@NullMarked
package dev.spindrift.compile;

import org.jspecify.annotations.NullMarked;
