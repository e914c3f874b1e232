/**
 * Typed, immutable expressions, and what they are made from: curves, gradients, colours, parameters and streams. Start
 * at {@link dev.spindrift.value.Values} and {@link dev.spindrift.value.Particle}. They leave as nodes of
 * {@code dev.spindrift.graph}, the only package of ours that this one imports.
 */
@NullMarked
package dev.spindrift.value;

import org.jspecify.annotations.NullMarked;
