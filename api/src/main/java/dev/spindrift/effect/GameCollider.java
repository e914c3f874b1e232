package dev.spindrift.effect;

import static dev.spindrift.value.Values.vec3;

import dev.spindrift.graph.JavaFunction;
import dev.spindrift.value.Scalar;
import dev.spindrift.value.Values;
import dev.spindrift.value.Vec3;
import java.util.List;
import org.joml.Vector3f;

/** Calls a {@link SegmentCast} for each particle. */
final class GameCollider implements Collider, JavaFunction {
    /**
     * A particle is put this far off a surface, and more where floats are coarse, so that it never starts behind it.
     */
    private static final float CLEARANCE = 1e-5f;

    private static final float CLEARANCE_PER_UNIT = 5e-7f;
    private static final float NEVER = 2;
    /** Systems on different threads may share a definition. */
    private static final ThreadLocal<Query> QUERY = ThreadLocal.withInitial(Query::new);

    private final SegmentCast game;

    GameCollider(SegmentCast game) {
        this.game = game;
    }

    @Override
    public Contact cast(Vec3 from, Vec3 to, Scalar radius) {
        List<Scalar> results = Values.call(this, 4, from, to, radius);
        Scalar fraction = results.get(0).clamp(0, 1);
        Vec3 normal = vec3(results.get(1), results.get(2), results.get(3));
        Vec3 touch = from.mix(to, fraction);
        Scalar clearance = touch.abs().dot(normal.abs()).mul(CLEARANCE_PER_UNIT).add(CLEARANCE);
        return new Contact(results.get(0).lessThan(NEVER), fraction, touch.add(normal.mul(clearance)), normal);
    }

    @Override
    public void apply(int count, float[][] inputs, float[][] outputs) {
        Query query = QUERY.get();
        for (int i = 0; i < count; i++) {
            query.from.set(inputs[0][i], inputs[1][i], inputs[2][i]);
            query.to.set(inputs[3][i], inputs[4][i], inputs[5][i]);
            query.radius = inputs[6][i];
            query.nearest = NEVER;
            query.normal.zero();
            game.cast(query.from, query.to, query);
            outputs[0][i] = query.nearest;
            for (int axis = 0; axis < 3; axis++) {
                outputs[1 + axis][i] = query.normal.get(axis);
            }
        }
    }

    private static final class Query implements SegmentCast.Hit {
        private final Vector3f from = new Vector3f();
        private final Vector3f to = new Vector3f();
        private final Vector3f normal = new Vector3f();
        private float radius;
        private float nearest;

        @Override
        public float radius() {
            return radius;
        }

        @Override
        public void set(float fraction, float x, float y, float z) {
            float length = Vector3f.length(x, y, z);
            if (!(fraction >= 0 && fraction <= 1 && length > 0 && Float.isFinite(length))) {
                throw new IllegalArgumentException(
                        "a segment cast's hit needs a fraction from 0 to 1 and a finite normal"
                                + " that is not zero, got " + fraction + " and (" + x + ", " + y + ", " + z + ")");
            }
            if (fraction < nearest && (to.x - from.x) * x + (to.y - from.y) * y + (to.z - from.z) * z < 0) {
                nearest = fraction;
                normal.set(x / length, y / length, z / length);
            }
        }
    }
}
