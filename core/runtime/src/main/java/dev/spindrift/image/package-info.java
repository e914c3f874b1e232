/**
 * Picture files. PNG and JPEG bytes enter and images leave, and the other way for PNG. It may import
 * {@code dev.spindrift.asset}, {@code dev.spindrift.check} and stb, and needs no GL context.
 */
@NullMarked
package dev.spindrift.image;

import org.jspecify.annotations.NullMarked;
