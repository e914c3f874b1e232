package dev.spindrift.value;

import dev.spindrift.graph.Node;
import java.util.List;

/** A parameter that is a colour: sRGB in expressions, and linear in GLSL. */
public final class ColorParameter extends Parameter implements Vec4 {
    private final Color initial;

    ColorParameter(String name, Color initial, String description) {
        super(name, description);
        this.initial = initial;
    }

    /** The default. */
    public Color initial() {
        return initial;
    }

    @Override
    public float[] initialComponents() {
        return new float[] {initial.red(), initial.green(), initial.blue(), initial.alpha()};
    }

    @Override
    public List<Node> nodes() {
        return Node.inputs(this, 4);
    }
}
