package dev.spindrift.value;

import dev.spindrift.check.Checks;
import dev.spindrift.graph.Node;
import java.util.List;
import org.joml.Vector3fc;

/** A parameter that is a point or a direction. */
public final class VectorParameter extends Parameter implements Vec3 {
    private final Vector3fc initial;

    VectorParameter(String name, Vector3fc initial, String description) {
        super(name, description);
        this.initial = Checks.finite(toString(), initial);
    }

    /** The default. */
    public Vector3fc initial() {
        return initial;
    }

    @Override
    public float[] initialComponents() {
        return new float[] {initial.x(), initial.y(), initial.z()};
    }

    @Override
    public List<Node> nodes() {
        return Node.inputs(this, 3);
    }
}
