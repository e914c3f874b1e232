/** The wording of errors, shared with core and not part of the public api. It imports nothing of ours. */
@NullMarked
package dev.spindrift.check;

import org.jspecify.annotations.NullMarked;
