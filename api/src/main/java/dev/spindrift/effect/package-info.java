/**
 * Definitions: effects, their emitters, and the shapes and behaviours of those. Expressions and materials enter;
 * immutable, checked descriptions leave. It may import {@code material}, {@code asset}, {@code value} and {@code
 * graph}.
 */
@NullMarked
package dev.spindrift.effect;

import org.jspecify.annotations.NullMarked;
