package dev.spindrift.demo.show;

import org.joml.Vector3f;

/**
 * A point light on the scenery, which a scene changes in place.
 *
 * @param position where it is
 * @param color its linear light, which falls off as 1 / (1 + distance squared); black when it is out
 */
public record Lamp(Vector3f position, Vector3f color) {
    Lamp() {
        this(new Vector3f(), new Vector3f());
    }
}
