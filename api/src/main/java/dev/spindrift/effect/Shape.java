package dev.spindrift.effect;

import static dev.spindrift.value.Values.vec3;

import dev.spindrift.value.Vec3;
import dev.spindrift.value.Vec4;
import java.util.function.UnaryOperator;
import org.joml.Quaternionfc;
import org.jspecify.annotations.Nullable;

/**
 * Where particles are born and which way they set off, relative to the instance. See {@link Shapes}.
 *
 * @param position the place, usually random
 * @param direction a unit vector, which the speed multiplies
 * @param flat its counterpart in the xy plane, for planar emitters; null to flatten this one
 * @param boundary what {@link #shell()} gives; null if it has no inside
 */
public record Shape(
        Vec3 position,
        Vec3 direction,
        @Nullable Shape flat,
        @Nullable Shape boundary) {
    /** A shape of your own. */
    public static Shape of(Vec3 position, Vec3 direction) {
        return new Shape(position, direction, null, null);
    }

    /** The same shape with nothing inside: a solid's surface, or a flat shape's rim. */
    public Shape shell() {
        if (boundary == null) {
            throw new IllegalArgumentException("this shape has no inside for shell() to leave out; use it as it is,"
                    + " or use a sphere, hemisphere, cone, box, circle, arc, ring or torus");
        }
        return boundary;
    }

    /** The same shape, moved. */
    public Shape at(float x, float y, float z) {
        return at(vec3(x, y, z));
    }

    /** The same shape, moved. */
    public Shape at(Vec3 offset) {
        return map(place -> place.add(offset), heading -> heading);
    }

    /** The same shape, turned about the instance. */
    public Shape turned(Quaternionfc rotation) {
        Vec4 turn = Arguments.rotation("a shape's rotation", rotation);
        return map(place -> place.rotate(turn), heading -> heading.rotate(turn));
    }

    /** The same places, with another direction. */
    public Shape toward(Vec3 heading) {
        Vec3 unit = Arguments.direction("a shape's direction", heading);
        return map(place -> place, old -> unit);
    }

    /** The shape that a planar emitter uses. */
    public Shape planar() {
        Shape shape = flat == null ? this : flat;
        Vec3 plane = vec3(1, 1, 0);
        return of(shape.position.mul(plane), shape.direction.mul(plane).normalize());
    }

    Shape withFlat(Shape counterpart) {
        return new Shape(position, direction, counterpart, boundary);
    }

    Shape withBoundary(Shape shell) {
        return new Shape(position, direction, flat, shell);
    }

    Shape map(UnaryOperator<Vec3> place, UnaryOperator<Vec3> heading) {
        return new Shape(
                place.apply(position),
                heading.apply(direction),
                flat == null ? null : flat.map(place, heading),
                boundary == null ? null : boundary.map(place, heading));
    }
}
