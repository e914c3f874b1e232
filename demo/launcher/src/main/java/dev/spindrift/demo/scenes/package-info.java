/**
 * What the launcher shows: one class for each scene, each an example of the api, and {@link
 * dev.spindrift.demo.scenes.Scenes} to list them. It may import the library, the plugins, {@code show}, {@code stage}
 * and {@code tweak}.
 */
@NullMarked
package dev.spindrift.demo.scenes;

import org.jspecify.annotations.NullMarked;
