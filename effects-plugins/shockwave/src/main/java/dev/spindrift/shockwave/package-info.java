/** The shockwave plugin. Options enter, and an effect and a material leave. It may import only the api. */
@NullMarked
package dev.spindrift.shockwave;

import org.jspecify.annotations.NullMarked;
