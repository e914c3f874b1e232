/**
 * Small owners of GL objects and state; no other package calls GL. Text, pixels and packed words enter. It may import
 * the api, {@code image}, {@code compile}, {@code pack} and {@code shader}.
 */
@NullMarked
package dev.spindrift.gl;

import org.jspecify.annotations.NullMarked;
