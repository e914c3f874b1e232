/**
 * What a game embeds: a {@link dev.spindrift.ParticleSystem} plays effects, and a {@link
 * dev.spindrift.ParticleRenderer} draws them. This package ties the stages together, and may import all of them.
 */
@NullMarked
package dev.spindrift;

import org.jspecify.annotations.NullMarked;
