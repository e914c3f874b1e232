package dev.spindrift.hosts;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The scene of the 3D games: a chequered floor in a ring of pillars. */
public final class Arena {
    public static final Vector3fc EYE = new Vector3f(0, 6.5f, 12);
    public static final Vector3fc FOCUS = new Vector3f(0, 2.8f, 0);
    public static final Vector3fc SUNLIGHT = new Vector3f(-0.5f, -0.8f, -0.35f).normalize();
    public static final float FIELD_OF_VIEW_DEGREES = 45;
    public static final int SKY = 0x141c2e;

    private static final int TILES = 9;
    private static final int PILLARS = 9;

    private Arena() {}

    /**
     * A box.
     *
     * @param center its middle
     * @param size its sides
     * @param rgb its colour, in sRGB
     */
    public record Block(Vector3fc center, Vector3fc size, int rgb) {}

    /** All the boxes. */
    public static List<Block> blocks() {
        List<Block> blocks = new ArrayList<>();
        for (int x = -TILES; x <= TILES; x++) {
            for (int z = -TILES; z <= TILES; z++) {
                if (Math.hypot(x, z) < TILES + 0.5) {
                    blocks.add(block(x, -0.2f, z, 1, 0.4f, (x + z) % 2 == 0 ? 0x6b7c96 : 0x34415a));
                }
            }
        }
        for (int i = 0; i < PILLARS; i++) {
            double angle = Math.PI * i / (PILLARS - 1);
            float x = 7.5f * (float) Math.cos(angle);
            float z = -7.5f * (float) Math.sin(angle);
            blocks.add(block(x, 0.2f, z, 1.3f, 0.4f, 0x9a8468));
            blocks.add(block(x, 2.4f, z, 0.8f, 4, 0xb8a488));
            blocks.add(block(x, 4.55f, z, 1.2f, 0.3f, 0x9a8468));
        }
        return blocks;
    }

    private static Block block(float x, float y, float z, float width, float height, int rgb) {
        return new Block(new Vector3f(x, y, z), new Vector3f(width, height, width), rgb);
    }

    /** Where a ray from the eye meets the upright plane through the focus, but not below the floor. */
    public static Vector3f aim(float x, float y, float z) {
        Vector3f point = new Vector3f(x, y, z).mul((FOCUS.z() - EYE.z()) / z).add(EYE);
        point.y = Math.max(point.y, 0.3f);
        return point;
    }
}
