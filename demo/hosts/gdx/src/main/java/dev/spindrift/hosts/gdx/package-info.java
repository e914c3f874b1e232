/** A 2D and a 3D game on libGDX. They use spindrift-gdx. */
@NullMarked
package dev.spindrift.hosts.gdx;

import org.jspecify.annotations.NullMarked;
