package dev.spindrift.render;

import dev.spindrift.compile.Drawing;
import dev.spindrift.effect.Facing;
import dev.spindrift.material.Hook;
import dev.spindrift.material.Material;
import dev.spindrift.material.Phase;
import java.util.Set;

/**
 * The part of a frame that one call draws.
 *
 * @param depthOnly whether to draw only the depth of solid particles
 * @param usesDepth whether to use the target's depth buffer, if it has one
 */
public record Selection(Set<Phase> phases, int firstLayer, int lastLayer, boolean depthOnly, boolean usesDepth) {
    boolean takes(Drawing drawing) {
        Material material = drawing.material();
        boolean casts = material.blend().isSolid()
                && material.hooks().containsKey(Hook.SHADE)
                && drawing.facing() != Facing.SCREEN;
        return phases.contains(material.phase()) && (casts || !depthOnly);
    }

    boolean takes(int layer) {
        return layer >= firstLayer && layer <= lastLayer;
    }
}
