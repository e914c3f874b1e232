/**
 * Water shimmer, rain rings and a shield that ripples where it is hit. Parameters and options enter, and effects and
 * materials leave. It may import only the api.
 */
@NullMarked
package dev.spindrift.ripple;

import org.jspecify.annotations.NullMarked;
