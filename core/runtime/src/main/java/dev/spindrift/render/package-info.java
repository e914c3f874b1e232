/**
 * Draws a frame: culls and orders the pools, then runs the phases. A simulation and a camera enter, and pixels leave in
 * the host's target. It may import the api and every earlier stage, and reaches GL only through {@code gl}.
 */
@NullMarked
package dev.spindrift.render;

import org.jspecify.annotations.NullMarked;
