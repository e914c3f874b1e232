/** Debug views. An effect enters; the same effect with materials that draw numbers leaves. It may import the api. */
@NullMarked
package dev.spindrift.demo.view;

import org.jspecify.annotations.NullMarked;
