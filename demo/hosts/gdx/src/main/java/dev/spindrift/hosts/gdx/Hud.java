package dev.spindrift.hosts.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.utils.Disposable;
import dev.spindrift.hosts.Screen;

/** A health bar and a hint. */
final class Hud implements Disposable {
    private final BitmapFont font = new BitmapFont();
    private final Texture bar;

    Hud() {
        Pixmap pixel = new Pixmap(1, 1, Pixmap.Format.RGBA8888);
        pixel.drawPixel(0, 0, Screen.BAR_COLOR << 8 | 255);
        bar = new Texture(pixel);
        pixel.dispose();
    }

    static Color color(int rgb) {
        return new Color(rgb << 8 | 255);
    }

    void draw(Batch batch) {
        batch.draw(bar, Screen.BAR_X, Screen.BAR_Y, Screen.BAR_WIDTH, Screen.BAR_HEIGHT);
        font.draw(batch, Screen.HINT, Screen.BAR_X, Screen.BAR_Y - 12);
    }

    @Override
    public void dispose() {
        font.dispose();
        bar.dispose();
    }
}
