package dev.spindrift.compile;

import dev.spindrift.value.Scalar;

/**
 * A particle at an event.
 *
 * @param speed what listeners are told
 * @param ago seconds from the event to the end of the step
 * @param number tells this event from the particle's others of the same kind
 */
record Moment(State state, Scalar speed, Scalar ago, Scalar number) {}
