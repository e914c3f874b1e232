package dev.spindrift.demo.gui;

/** The controls. Each takes the next cell of a {@link Gui}'s row, unless it says that it makes rows of its own. */
public final class Widgets {
    /** The height of a usual row, in points. */
    public static final float ROW = 24;

    private final Gui gui;
    private String hint = "";

    /** Makes them for a context. */
    public Widgets(Gui gui) {
        this.gui = gui;
    }

    /** Their context. */
    public Gui gui() {
        return gui;
    }

    /** Says what the last widget is for. */
    public void explain(String text) {
        hint = gui.isHovered() ? text : hint;
    }

    /** What was said of the widget under the pointer since the last call, or nothing. */
    public String takeHint() {
        String taken = hint;
        hint = "";
        return taken;
    }

    /** A line of text. */
    public void label(String text, Canvas.Style style, int color) {
        gui.canvas().text(gui.cell(), text, style, color);
    }

    /** A name and a value that can't be changed here. */
    public void reading(String name, String value) {
        caption(gui.cell(), name, value, Theme.DIM);
    }

    /** A row that titles those below it. */
    public void heading(String text) {
        gui.row(ROW, 0);
        label(text, Canvas.Style.BOLD, Theme.DIM);
    }

    /** Rows of quiet text, of a width in points. */
    public void paragraph(String text, float width) {
        gui.row(13, 0);
        for (String line : gui.canvas().wrap(text, gui.px(width))) {
            label(line, Canvas.Style.LEFT, Theme.DIM);
        }
    }

    /** A button, lit if it is on. Tells whether it was clicked. */
    public boolean button(String text, boolean on) {
        gui.canvas().text(plate(on), text, Canvas.Style.CENTER, Theme.TEXT);
        return gui.isClicked();
    }

    /** A button with a picture. Tells whether it was clicked. */
    public boolean button(Icon icon) {
        icon.draw(gui.canvas(), plate(false), gui.px(5));
        return gui.isClicked();
    }

    /** An entry of a list. Tells whether it was clicked. */
    public boolean item(String text, boolean chosen) {
        Area area = gui.cell();
        if (chosen || gui.isHovered()) {
            gui.canvas().fill(area, gui.px(4), chosen ? Theme.FILL : Theme.CONTROL);
        }
        gui.canvas().text(area.inset(gui.px(8), 0), text, Canvas.Style.LEFT, Theme.TEXT);
        return gui.isClicked();
    }

    /** A name and a value, on a button that is lit while what it opens is open. Tells whether it was clicked. */
    public boolean field(String name, String value, boolean open) {
        caption(plate(open), name, value, Theme.ACCENT);
        return gui.isClicked();
    }

    /** A name and a colour, as a {@link #field}. */
    public boolean swatch(String name, int argb, boolean open) {
        Area area = plate(open);
        caption(area, name, "", Theme.TEXT);
        gui.canvas().fill(end(area, 44), gui.px(3), argb);
        return gui.isClicked();
    }

    /** A switch. Tells whether it was clicked. */
    public boolean toggle(String name, boolean on) {
        Area area = plate(false);
        caption(area, name, "", Theme.TEXT);
        Area track = end(area, 26);
        float side = track.height();
        gui.canvas().fill(track, side / 2, on ? Theme.ACCENT : Theme.BAR);
        Area knob = new Area(on ? track.right() - side : track.x(), track.y(), side, side).inset(gui.px(2), gui.px(2));
        gui.canvas().fill(knob, knob.height() / 2, on ? Theme.BAR : Theme.DIM);
        return gui.isClicked();
    }

    /** A bar that is filled as far as its value. Returns the value that it is dragged to, or else the one given. */
    public float slider(String name, String shown, float value, Taper taper) {
        Area area = plate(false);
        Area filled = new Area(area.x(), area.y(), area.width() * taper.travel(value), area.height());
        gui.canvas().fill(filled, gui.px(4), Theme.FILL);
        caption(area, name, shown, Theme.TEXT);
        return gui.isHeld() ? taper.value((gui.mouse().x - area.x()) / area.width()) : value;
    }

    private Area plate(boolean on) {
        Area area = gui.cell();
        gui.canvas().fill(area, gui.px(4), on ? Theme.FILL : gui.isHovered() ? Theme.HOVER : Theme.CONTROL);
        return area;
    }

    private void caption(Area area, String name, String value, int valueColor) {
        Area inside = area.inset(gui.px(8), 0);
        gui.canvas().text(inside, name, Canvas.Style.LEFT, Theme.TEXT);
        gui.canvas().text(inside, value, Canvas.Style.RIGHT, valueColor);
    }

    private Area end(Area area, float width) {
        return new Area(area.right() - gui.px(width + 6), area.y(), gui.px(width), area.height()).inset(0, gui.px(5));
    }
}
