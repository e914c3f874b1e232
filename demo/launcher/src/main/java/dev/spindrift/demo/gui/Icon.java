package dev.spindrift.demo.gui;

/** The pictures on the transport's buttons. */
public enum Icon {
    RESTART,
    BACK,
    PLAY,
    PAUSE,
    FORWARD;

    /** Draws it in the middle of an area, reaching so many pixels up and down. */
    void draw(Canvas canvas, Area area, float size) {
        float x = Math.round(area.x() + area.width() / 2);
        float y = Math.round(area.y() + area.height() / 2);
        switch (this) {
            case RESTART -> {
                canvas.arrow(x, x - 1.4f * size, y, size, Theme.TEXT);
                canvas.arrow(x + 1.4f * size, x, y, size, Theme.TEXT);
            }
            case BACK -> {
                canvas.arrow(x + size, x - 0.6f * size, y, size, Theme.TEXT);
                bar(canvas, x - 1.2f * size, y, size);
            }
            case PLAY -> canvas.arrow(x - 0.8f * size, x + 1.2f * size, y, 1.2f * size, Theme.ACCENT);
            case PAUSE -> {
                bar(canvas, x - 0.8f * size, y, size);
                bar(canvas, x + 0.4f * size, y, size);
            }
            case FORWARD -> {
                canvas.arrow(x - size, x + 0.6f * size, y, size, Theme.TEXT);
                bar(canvas, x + 0.8f * size, y, size);
            }
        }
    }

    private static void bar(Canvas canvas, float left, float y, float size) {
        canvas.fill(new Area(left, y - size, 0.4f * size, 2 * size), 0, Theme.TEXT);
    }
}
