package dev.spindrift.effect;

import dev.spindrift.asset.Mesh;
import dev.spindrift.asset.Texture;
import dev.spindrift.check.Checks;
import dev.spindrift.value.Curve;

/**
 * A choice that belongs to a definition: a phase, a blend, a texture, a curve, a mesh. Changing one, by {@link
 * Effect#with}, derives a new effect. What changes while playing is a {@link dev.spindrift.value.Parameter}.
 *
 * @param <T> the type of its values
 * @param name the name that the launcher and the docs know it by
 * @param type the type of its values
 * @param initial the default
 * @param description one line on what it does
 */
public record Option<T>(String name, Class<T> type, T initial, String description) {
    /** Checks the name. */
    public Option {
        Checks.name("option", name);
    }

    /** An option whose values are all the constants of an enum. */
    public static <E extends Enum<E>> Option<E> choice(String name, E initial, String description) {
        return new Option<>(name, initial.getDeclaringClass(), initial, description);
    }

    /** An option that is on or off. */
    public static Option<Boolean> toggle(String name, boolean initial, String description) {
        return new Option<>(name, Boolean.class, initial, description);
    }

    /** An option that is a texture. */
    public static Option<Texture> texture(String name, Texture initial, String description) {
        return new Option<>(name, Texture.class, initial, description);
    }

    /** An option that is a curve. */
    public static Option<Curve> curve(String name, Curve initial, String description) {
        return new Option<>(name, Curve.class, initial, description);
    }

    /** An option that is a mesh. */
    public static Option<Mesh> mesh(String name, Mesh initial, String description) {
        return new Option<>(name, Mesh.class, initial, description);
    }
}
