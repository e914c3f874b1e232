package dev.spindrift.value;

import static dev.spindrift.value.Values.vec3;
import static dev.spindrift.value.Values.vec4;

import dev.spindrift.check.Checks;
import dev.spindrift.graph.Node;
import java.util.List;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/**
 * A parameter that is a short list of four-component elements, each of which knows how long ago it was set. GLSL reads
 * one named {@code hits} as {@code int hitsCount()}, {@code vec4 hits(int i)} and {@code float hitsAge(int i)}.
 */
public final class ArrayParameter extends Parameter {
    /** The greatest capacity. */
    public static final int MAX_CAPACITY = 256;
    /** An instance stores the count, and then this many numbers for each element: x, y, z, w and its age. */
    public static final int STRIDE = 5;

    private final int capacity;
    private final List<Vector4fc> initial;

    ArrayParameter(String name, int capacity, List<? extends Vector4fc> initial, String description) {
        super(name, description);
        Checks.require(
                capacity >= 1 && capacity <= MAX_CAPACITY,
                "%s: capacity must be from 1 to %d, got %d",
                this,
                MAX_CAPACITY,
                capacity);
        this.capacity = capacity;
        this.initial = checked(initial).stream().<Vector4fc>map(Vector4f::new).toList();
    }

    /** The most elements that it holds. */
    public int capacity() {
        return capacity;
    }

    /** The default. */
    public List<Vector4fc> initial() {
        return initial;
    }

    /** Returns the elements, or throws {@link IllegalArgumentException} if there are too many or one is not finite. */
    public List<? extends Vector4fc> checked(List<? extends Vector4fc> elements) {
        if (elements.size() > capacity) {
            throw new IllegalArgumentException(this + " holds up to " + capacity + " elements, got " + elements.size());
        }
        for (int i = 0; i < elements.size(); i++) {
            checked(elements.get(i));
        }
        return elements;
    }

    /** Returns the element, or throws {@link IllegalArgumentException} if it is not finite. */
    public Vector4fc checked(Vector4fc element) {
        if (!element.isFinite()) {
            throw new IllegalArgumentException(this + " must have finite elements, got " + element);
        }
        return element;
    }

    /** How many elements the instance has. */
    public Scalar count() {
        return Scalar.of(Node.input(this, 0));
    }

    /** An element; zero from {@link #count()} on. */
    public Vec4 element(int index) {
        return vec4(vec3(component(index, 0), component(index, 1), component(index, 2)), component(index, 3));
    }

    /** The instance's seconds since an element was set. */
    public Scalar age(int index) {
        return component(index, 4);
    }

    private Scalar component(int index, int part) {
        Checks.require(
                index >= 0 && index < capacity, "%s: index must be from 0 to %d, got %d", this, capacity - 1, index);
        return Scalar.of(Node.input(this, 1 + index * STRIDE + part));
    }

    @Override
    public float[] initialComponents() {
        float[] components = new float[1 + capacity * STRIDE];
        components[0] = initial.size();
        for (int i = 0; i < initial.size() * 4; i++) {
            components[1 + i / 4 * STRIDE + i % 4] = initial.get(i / 4).get(i % 4);
        }
        return components;
    }
}
