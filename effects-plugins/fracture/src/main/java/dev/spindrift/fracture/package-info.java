/** The fracture plugin. Options enter, and an effect and a material leave. It may import only the api. */
@NullMarked
package dev.spindrift.fracture;

import org.jspecify.annotations.NullMarked;
