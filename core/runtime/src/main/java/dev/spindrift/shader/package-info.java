/**
 * Puts programs together as text, with no GL. Compiled drawings and hooks enter; GLSL that remembers where each line
 * came from leaves. It may import the api, {@code compile} and {@code simulate}.
 */
@NullMarked
package dev.spindrift.shader;

import org.jspecify.annotations.NullMarked;
