/**
 * What the window's user is working on. Choices, tweaks and time enter; frames, screenshots and messages leave. It may
 * import the library, {@code scenes}, {@code show}, {@code stage}, {@code tweak} and {@code view}, and has no window.
 */
@NullMarked
package dev.spindrift.demo.session;

import org.jspecify.annotations.NullMarked;
