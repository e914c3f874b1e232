package dev.spindrift.asset;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/**
 * The files that lie beside a class, in its package. A named module must open that package. A plugin can have its own
 * injected.
 */
public final class Resources {
    private final Class<?> owner;

    private Resources(Class<?> owner) {
        this.owner = owner;
    }

    /** The files beside a class. */
    public static Resources of(Class<?> owner) {
        return new Resources(owner);
    }

    /** A UTF-8 shader file. */
    public Glsl glsl(String name) {
        return new Glsl(name, new String(bytes(name), StandardCharsets.UTF_8));
    }

    /** A PNG or JPEG file. */
    public Texture texture(String name) {
        return Texture.encoded(name, bytes(name));
    }

    private byte[] bytes(String name) {
        try (InputStream in = owner.getResourceAsStream(name)) {
            if (in == null) {
                throw new IllegalArgumentException("there is no resource \"" + name + "\" beside " + owner.getName()
                        + "; put it in the resources of package " + owner.getPackageName()
                        + ", and in a named module open that package");
            }
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException("resource \"" + name + "\" can't be read: " + e, e);
        }
    }
}
