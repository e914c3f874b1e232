/** A game on plain LWJGL. It uses core directly. */
@NullMarked
package dev.spindrift.hosts.lwjgl;

import org.jspecify.annotations.NullMarked;
