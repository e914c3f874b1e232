package dev.spindrift.effect;

import static dev.spindrift.value.Values.vec3;
import static dev.spindrift.value.Values.vec4;

import dev.spindrift.value.Vec3;
import dev.spindrift.value.Vec4;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.jspecify.annotations.Nullable;

/**
 * Where particles are born and which way they set off, relative to the instance. See {@link Shapes}.
 *
 * @param position the place, usually random
 * @param direction a unit vector, which the speed multiplies
 * @param flat its counterpart in the xy plane, for planar emitters; null to flatten this one
 */
public record Shape(Vec3 position, Vec3 direction, @Nullable Shape flat) {
    /** A shape of your own. */
    public static Shape of(Vec3 position, Vec3 direction) {
        return new Shape(position, direction, null);
    }

    /** The same shape, moved. */
    public Shape at(float x, float y, float z) {
        return at(vec3(x, y, z));
    }

    /** The same shape, moved. */
    public Shape at(Vec3 offset) {
        return new Shape(position.add(offset), direction, flat == null ? null : flat.at(offset));
    }

    /** The same shape, turned about the instance. */
    public Shape turned(Quaternionfc rotation) {
        Quaternionf unit = rotation.normalize(new Quaternionf());
        Vec4 turn = vec4(unit.x, unit.y, unit.z, unit.w);
        return new Shape(position.rotate(turn), direction.rotate(turn), flat == null ? null : flat.turned(rotation));
    }

    /** The same places, with another direction. */
    public Shape toward(Vec3 heading) {
        return new Shape(position, heading.normalize(), flat == null ? null : flat.toward(heading));
    }

    /** The shape that a planar emitter uses. */
    public Shape planar() {
        Shape shape = flat == null ? this : flat;
        Vec3 plane = vec3(1, 1, 0);
        return of(shape.position.mul(plane), shape.direction.mul(plane).normalize());
    }
}
