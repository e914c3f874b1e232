/**
 * Settings as people type them. Text such as {@code power=0.05} enters; changed effects and instances leave. It may
 * import the api.
 */
@NullMarked
package dev.spindrift.demo.tweak;

import org.jspecify.annotations.NullMarked;
