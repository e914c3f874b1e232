package dev.spindrift.value;

import dev.spindrift.check.Checks;
import dev.spindrift.graph.Node;
import java.util.List;

/** A parameter that is one number, from {@link #lowest()} to {@link #highest()}. */
public final class NumberParameter extends Parameter implements Scalar {
    private final float initial;
    private final float lowest;
    private final float highest;

    NumberParameter(String name, float initial, float lowest, float highest, String description) {
        super(name, description);
        Checks.require(
                lowest < highest && Float.isFinite(highest - lowest),
                "parameter \"%s\": the range must be finite and rise, got %s to %s",
                name,
                lowest,
                highest);
        this.lowest = lowest;
        this.highest = highest;
        this.initial = checked(initial);
    }

    /** The default. */
    public float initial() {
        return initial;
    }

    /** Returns the value, or throws {@link IllegalArgumentException} if it is outside the range. */
    public float checked(float value) {
        if (!(value >= lowest && value <= highest)) {
            throw new IllegalArgumentException(this + " must be from " + lowest + " to " + highest + ", got " + value);
        }
        return value;
    }

    @Override
    public float lowest() {
        return lowest;
    }

    @Override
    public float highest() {
        return highest;
    }

    @Override
    public float[] initialComponents() {
        return new float[] {initial};
    }

    @Override
    public List<Node> nodes() {
        return Node.inputs(this, 1);
    }
}
