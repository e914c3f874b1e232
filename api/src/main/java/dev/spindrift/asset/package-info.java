/**
 * Plain descriptions of pictures, meshes and shader text, and the generators that make them. Files and numbers enter;
 * each renderer realises what leaves. It may import {@code dev.spindrift.graph} and {@code dev.spindrift.value}.
 */
@NullMarked
package dev.spindrift.asset;

import org.jspecify.annotations.NullMarked;
