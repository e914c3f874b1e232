/** The grass plugin. The game's terrain enters, and an effect and a material leave. It may import only the api. */
@NullMarked
package dev.spindrift.grass;

import org.jspecify.annotations.NullMarked;
