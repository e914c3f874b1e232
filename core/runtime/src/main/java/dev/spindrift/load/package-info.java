/** Finds plugins, injects their services and collects what they register. It imports only the api. */
@NullMarked
package dev.spindrift.load;

import org.jspecify.annotations.NullMarked;
