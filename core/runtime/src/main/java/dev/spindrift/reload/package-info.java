/**
 * Keeps a system's plugins up to date with their files. Saved files enter, and replacements of playing effects leave.
 * It may import the api, load, compile and simulate.
 */
@NullMarked
package dev.spindrift.reload;

import org.jspecify.annotations.NullMarked;
