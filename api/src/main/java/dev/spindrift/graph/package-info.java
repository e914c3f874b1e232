/**
 * The scalar graph that every expression is made of, and the one definition of each operation. Effects are written
 * with the typed values of {@code dev.spindrift.value}; only back ends read this package. It imports nothing of ours.
 */
@NullMarked
package dev.spindrift.graph;

import org.jspecify.annotations.NullMarked;
