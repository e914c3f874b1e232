package dev.spindrift.hosts.gdx;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import dev.spindrift.hosts.Arena;
import dev.spindrift.hosts.Screen;
import java.util.SplittableRandom;

/** Paints the 2D game's scene: a skyline at dusk. */
final class Town {
    private Town() {}

    static Texture paint() {
        Pixmap picture = new Pixmap(Screen.WIDTH, Screen.HEIGHT, Pixmap.Format.RGBA8888);
        for (int y = 0; y < Screen.HEIGHT; y++) {
            picture.setColor(Hud.color(Arena.SKY).lerp(Hud.color(0x7a5578), y / (0.7f * Screen.HEIGHT)));
            picture.drawLine(0, y, Screen.WIDTH, y);
        }
        SplittableRandom random = new SplittableRandom(4);
        paintRow(picture, random, 90, 0x2c3050, 0x58628c);
        paintRow(picture, random, 240, 0x151a2c, 0xd8b070);
        Texture texture = new Texture(picture);
        picture.dispose();
        return texture;
    }

    private static void paintRow(Pixmap picture, SplittableRandom random, int highest, int wall, int light) {
        for (int left = -10; left < Screen.WIDTH; ) {
            int width = 8 + 18 * random.nextInt(3, 7);
            int top = highest + random.nextInt(150);
            picture.setColor(Hud.color(wall));
            picture.fillRectangle(left, top, width, Screen.HEIGHT);
            for (int x = left + 8; x < left + width - 8; x += 18) {
                for (int y = top + 12; y < Screen.HEIGHT; y += 24) {
                    picture.setColor(Hud.color(wall).lerp(Hud.color(light), random.nextInt(3) == 0 ? 1 : 0.2f));
                    picture.fillRectangle(x, y, 10, 14);
                }
            }
            left += width + random.nextInt(4, 20);
        }
    }
}
