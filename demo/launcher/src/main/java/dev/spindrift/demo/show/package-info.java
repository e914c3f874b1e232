/**
 * Plays scenes. A scene, a seed and the user's tweaks enter; frames and still images leave. It may import the library,
 * {@code stage}, {@code tweak} and {@code view}.
 */
@NullMarked
package dev.spindrift.demo.show;

import org.jspecify.annotations.NullMarked;
