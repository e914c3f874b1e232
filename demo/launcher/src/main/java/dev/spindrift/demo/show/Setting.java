package dev.spindrift.demo.show;

import dev.spindrift.asset.Image;
import dev.spindrift.demo.stage.Backdrop;
import dev.spindrift.demo.stage.Camera;
import dev.spindrift.demo.stage.FlatCamera;
import dev.spindrift.demo.stage.Landscape;
import dev.spindrift.demo.stage.Level;
import dev.spindrift.demo.stage.OrbitCamera;
import dev.spindrift.demo.stage.Picture;
import dev.spindrift.demo.stage.Weather;
import java.util.function.Supplier;
import org.joml.Vector3f;

/**
 * Where a scene takes place.
 *
 * @param backdrop makes the scenery, in the current GL context
 * @param camera makes a camera at its first place
 */
public record Setting(Supplier<Backdrop> backdrop, Supplier<Camera> camera) {
    /** The side-view level. */
    public static final Setting LEVEL = new Setting(Level::new, Level::camera);

    /** Tall enough to hold a default shockwave, which grows to 3 units. */
    private static final float PICTURE_HEIGHT = 3.2f;

    /** The courtyard, seen from its south side. */
    public static Setting courtyard(Weather weather) {
        return new Setting(() -> Landscape.courtyard(weather), orbit(0, 1.7f, 0, 10.5f, 0, 0.13f));
    }

    /** The meadow, with its pond on the left. */
    public static Setting meadow(Weather weather) {
        return new Setting(() -> Landscape.meadow(weather), orbit(-1, 1.5f, 0, 11, 0, 0.13f));
    }

    /** An image that fills the frame, with the origin at its centre. */
    public static Setting picture(Image image) {
        return new Setting(flat(image), () -> new FlatCamera(0, 0, PICTURE_HEIGHT));
    }

    /** The same camera, with an image for scenery. */
    public Setting over(Image image) {
        return new Setting(flat(image), camera);
    }

    /** The same scenery, seen by an {@link OrbitCamera} that looks at a point. */
    public Setting lookingAt(float x, float y, float z, float distance, float yaw, float pitch) {
        return new Setting(backdrop, orbit(x, y, z, distance, yaw, pitch));
    }

    private static Supplier<Camera> orbit(float x, float y, float z, float distance, float yaw, float pitch) {
        return () -> new OrbitCamera(new Vector3f(x, y, z), distance, yaw, pitch);
    }

    private static Supplier<Backdrop> flat(Image image) {
        return () -> new Picture(image.width(), image.height(), bytes(image));
    }

    private static byte[] bytes(Image image) {
        byte[] rgba = new byte[4 * image.width() * image.height()];
        for (int i = 0; i < rgba.length; i++) {
            rgba[i] = (byte) Math.round(255 * image.get(i / 4 % image.width(), i / 4 / image.width(), i % 4));
        }
        return rgba;
    }
}
