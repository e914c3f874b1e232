/**
 * How particles look: GLSL hooks, and the values and textures that they read. Assets and expressions enter, and plain
 * descriptions leave. It may import {@code asset}, {@code value} and {@code graph}.
 */
@NullMarked
package dev.spindrift.material;

import org.jspecify.annotations.NullMarked;
