/** The surface plugin. A mesh and textures enter, and an effect and a material leave. It may import only the api. */
@NullMarked
package dev.spindrift.surface;

import org.jspecify.annotations.NullMarked;
