package dev.spindrift.ripple;

import dev.spindrift.asset.Glsl;
import dev.spindrift.asset.Resources;
import dev.spindrift.material.Blend;
import dev.spindrift.material.Material;
import dev.spindrift.material.MaterialBuilder;
import dev.spindrift.value.NumberParameter;
import dev.spindrift.value.Parameter;
import dev.spindrift.value.Streams;

/**
 * What {@link Rain} and {@link Shield} share: one ring that spreads and fades. Each of its four values is the standard
 * stream of that name, or the parameter here where the emitter doesn't feed it.
 *
 * <p>A ring is one of {@link Ripple}'s sources under an envelope. With {@code life} from 0 to 1, and {@code r} the
 * distance from its centre as a part of the farthest that it will spread:
 *
 * <pre>
 * x      = max(life - r, 0) / (0.15 scale)             wavelengths behind the front
 * a      = -2 pi x
 * e      = intensity x^2 exp(2 - 2 x) (1 - life)^2     the envelope, highest one wavelength behind the front
 * height = e (0.5 + 0.5 sin a)^2
 * slope  = e (0.5 + 0.5 sin a) cos a
 * offset = 0.04 (distortion slope dir - 0.25 refraction height n)
 * </pre>
 *
 * <p>{@code dir} is the unit vector along the surface away from the centre, and {@code n} the surface's normal, both as
 * they appear on the screen. In perspective the offset is multiplied by {@code min(1, 4 / distance)}, so that far rings
 * don't smear the picture. The crests shine in the particle's colour, by {@code refraction}.
 */
public final class Rings {
    /** The height of a ring. */
    public static final NumberParameter INTENSITY = Parameter.number("intensity", 1, 0, 2, "The height of a ring");

    /** How far a ring's slopes bend the scene. */
    public static final NumberParameter DISTORTION =
            Parameter.number("distortion", 0.5f, 0, 1, "How far a ring's slopes bend the scene");

    /** Multiplies the wavelength. */
    public static final NumberParameter SCALE = Parameter.number("scale", 1, 0.1f, 5, "Multiplies the wavelength");

    /** How much the crests shine, and shift what is seen through them at a slant. */
    public static final NumberParameter REFRACTION = Parameter.number(
            "refraction", 0.67f, 0, 1, "How much the crests shine, and shift what is seen through them at a slant");

    /** The seconds that a ring lasts. */
    public static final NumberParameter DURATION =
            Parameter.number("duration", 1.2f, 0.1f, 10, "The seconds that a ring lasts");

    private Rings() {}

    /** Starts a material from a file that has both fragment hooks, and may call {@code ring.glsl}. */
    static MaterialBuilder material(String name, String file) {
        Resources files = Resources.of(Rings.class);
        Glsl glsl = files.glsl(file).using(files.glsl("ring.glsl"));
        return Material.builder(name)
                .distort(glsl)
                .shade(glsl)
                .blend(Blend.ADDITIVE)
                .parameters(INTENSITY, DISTORTION, SCALE, REFRACTION)
                .streams(Streams.INTENSITY, Streams.DISTORTION, Streams.SCALE, Streams.REFRACTION);
    }
}
