/** The service that effect plugins provide. Definitions leave through it. It may import all the other api packages. */
@NullMarked
package dev.spindrift.plugin;

import org.jspecify.annotations.NullMarked;
