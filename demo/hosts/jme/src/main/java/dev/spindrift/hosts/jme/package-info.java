/** A game on jMonkeyEngine. It uses spindrift-jme. */
@NullMarked
package dev.spindrift.hosts.jme;

import org.jspecify.annotations.NullMarked;
