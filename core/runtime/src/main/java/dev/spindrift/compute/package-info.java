/**
 * Simulates on the GPU. Queued work enters; pages of particles, their order, and late counts and events leave. It may
 * import the api and every stage before {@code render}, and reaches GL only through {@code gl}.
 */
@NullMarked
package dev.spindrift.compute;

import org.jspecify.annotations.NullMarked;
