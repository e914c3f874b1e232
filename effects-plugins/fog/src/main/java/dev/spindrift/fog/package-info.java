/** Height fog. Parameters enter, and a screen effect and its material leave. It may import only the api. */
@NullMarked
package dev.spindrift.fog;

import org.jspecify.annotations.NullMarked;
