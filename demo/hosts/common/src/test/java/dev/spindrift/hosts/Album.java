package dev.spindrift.hosts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.spindrift.asset.Image;
import dev.spindrift.image.Images;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3f;
import org.lwjgl.system.Platform;

/** The shots that a {@link Photographer} took in a game, and what must be true of them. */
public final class Album {
    private static final float STEP = 1 / 255f;

    private final Path folder;
    private final Image calm;

    /** Runs a game, and opens its shots. */
    public Album(Class<?> main, Object variant) throws IOException, InterruptedException {
        folder = ChildGame.run(main, variant);
        calm = shot("calm");
    }

    public Image shot(String name) {
        return Images.read(folder.resolve(name + ".png"));
    }

    /** All that holds of every game, if it has no filter. */
    public Album assertAtHome(String lwjgl) throws IOException {
        return assertAtHome(lwjgl, Photographer.PAINT);
    }

    /** All that holds of every game; its filter turns the paint to the given colour. */
    public Album assertAtHome(String lwjgl, int paint) throws IOException {
        assertThat(Files.readString(folder.resolve("lwjgl.txt"))).startsWith(lwjgl);
        assertBentOnlyInTheRing();
        assertSparks();
        Image painted = shot("painted");
        assertColor(painted, Screen.WIDTH / 2, Screen.HEIGHT / 2, paint);
        assertColor(painted, Screen.BAR_X + 5, Screen.BAR_Y - 5, paint);
        assertColor(painted, Screen.BAR_X + 5, Screen.BAR_Y + 5, Screen.BAR_COLOR);
        return assertCalm("after");
    }

    /** That the window was what the test asked for. Only Xvfb is sure to offer 16 bits of depth. */
    public Album assertWindow(int samples, int depthBits) throws IOException {
        List<String> facts = Files.readAllLines(folder.resolve("window.txt"));
        assertThat(facts).contains("samples " + samples);
        if (Platform.get() == Platform.LINUX) {
            assertThat(facts).contains("depth " + depthBits);
        }
        return this;
    }

    /** That a shot is the very same as the one from before any particle was drawn. */
    public Album assertCalm(String name) {
        assertThat(shot(name).pixels().mismatch(calm.pixels()))
                .as("the first byte of %s to differ", name)
                .isEqualTo(-1);
        return this;
    }

    /** That paint covers a place in the window, or doesn't. */
    public void assertPainted(String name, int x, int y, boolean painted) {
        assertThat(isColor(shot(name), x, y, Photographer.PAINT))
                .as("paint at (%d, %d)", x, y)
                .isEqualTo(painted);
    }

    private static void assertColor(Image image, int x, int y, int rgb) {
        assertThat(rgb(image, x, y)).as("the colour at (%d, %d)", x, y).containsExactly(channels(rgb), within(2f));
    }

    private static boolean isColor(Image image, int x, int y, int rgb) {
        return new Vector3f(rgb(image, x, y)).distance(new Vector3f(channels(rgb))) < 4;
    }

    private static float[] channels(int rgb) {
        return new float[] {rgb >> 16, rgb >> 8 & 255, rgb & 255};
    }

    /** From 0 to 255, at a place in the window, which a dense display draws with more pixels. */
    public static float[] rgb(Image image, int x, int y) {
        int column = x * image.width() / Screen.WIDTH;
        int row = y * image.height() / Screen.HEIGHT;
        return new float[] {
            255 * image.get(column, row, 0), 255 * image.get(column, row, 1), 255 * image.get(column, row, 2)
        };
    }

    /** Each pixel must show the calm scene from where the ring's map points. Those on an edge may blend two sides. */
    private void assertBentOnlyInTheRing() {
        Image bent = shot("bent");
        float height = calm.height();
        int strays = 0;
        int moved = 0;
        int right = 0;
        for (int y = 0; y < calm.height(); y++) {
            for (int x = 0; x < calm.width(); x++) {
                float u = (x + 0.5f - calm.width() / 2f) / height / Photographer.WAVE;
                float v = (y + 0.5f - height / 2) / height / Photographer.WAVE;
                if (Math.abs(Math.hypot(u, v) - 0.35) > 0.13) {
                    strays += difference(bent, x, y, x, y) > 0 ? 1 : 0;
                    continue;
                }
                int fromX = Math.round(x + offset(u, v, 0) * height);
                int fromY = Math.round(y + offset(u, v, 1) * height);
                if (difference(calm, x, y, fromX, fromY) > 20 * STEP) {
                    moved++;
                    right += difference(bent, x, y, fromX, fromY) < 8 * STEP ? 1 : 0;
                }
            }
        }
        assertThat(strays).as("pixels changed outside the ring").isZero();
        assertThat(moved).as("pixels that bending should change").isGreaterThan(5000);
        assertThat(right / (float) moved)
                .as("the share of those that are right")
                .isGreaterThan(0.7f);
    }

    private static float offset(float u, float v, int axis) {
        Image ring = Photographer.RING;
        int x = (int) ((u + 0.5f) * ring.width());
        int y = (int) ((v + 0.5f) * ring.height());
        return (2 * ring.get(x, y, axis) - 1) * ring.get(x, y, 3) * Photographer.POWER;
    }

    private float difference(Image image, int x, int y, int calmX, int calmY) {
        float most = 0;
        for (int channel = 0; channel < 3; channel++) {
            most = Math.max(most, Math.abs(image.get(x, y, channel) - calm.get(calmX, calmY, channel)));
        }
        return most;
    }

    /** Sparks are fully red where the scene isn't, and beyond the flash. */
    private void assertSparks() {
        Image blast = shot("blast");
        int hot = 0;
        for (int y = 0; y < calm.height(); y++) {
            for (int x = 0; x < calm.width(); x++) {
                double radius = Math.hypot(x - calm.width() / 2.0, y - calm.height() / 2.0) / calm.height();
                boolean lit = blast.get(x, y, 0) > 0.98f && calm.get(x, y, 0) < 0.5f;
                hot += lit && radius > 0.15 && radius < 0.22 ? 1 : 0;
            }
        }
        assertThat(hot).as("pixels of sparks").isGreaterThan(100);
    }
}
