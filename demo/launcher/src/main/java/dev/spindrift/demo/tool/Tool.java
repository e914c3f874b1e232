package dev.spindrift.demo.tool;

import dev.spindrift.demo.gui.Area;
import dev.spindrift.demo.gui.Gui;
import dev.spindrift.demo.gui.Widgets;
import dev.spindrift.demo.scenes.Repertoire;
import dev.spindrift.demo.session.Clock;
import dev.spindrift.demo.session.Monitor;
import dev.spindrift.demo.session.Session;
import dev.spindrift.demo.show.Take;
import dev.spindrift.demo.window.Window;
import java.nio.file.Path;
import org.lwjgl.opengl.GL33C;

/** The window's frame: a session's picture, with the panels around it. */
public final class Tool {
    /** The shortest manual. */
    public static final String CONTROLS = "Click: play there. Drag, wheel: look. Arrows: browse. Space: pause."
            + " R: restart. S: screenshot. H: hide the panels. Drop an image for a backdrop.";

    private final Actions actions;
    private final Session session;
    private final Gui gui;
    private final Widgets widgets;
    private final Router router;
    private final Inspector inspector;
    private final Gauges gauges;
    private String title = "";

    private Tool(Actions actions, Gui gui) {
        this.actions = actions;
        this.gui = gui;
        session = actions.session();
        widgets = new Widgets(gui);
        router = new Router(actions, gui.mouse());
        inspector = new Inspector(widgets, actions);
        gauges = new Gauges(widgets, session);
    }

    /** Plays from the effect or scene of a name until the user has had enough, and closes the window. */
    public static void run(Window window, Repertoire repertoire, String name, Take take, Path screenshots) {
        try (window;
                Session session = new Session(repertoire, name, take);
                Monitor monitor = new Monitor(session);
                Gui gui = new Gui(window.density())) {
            Tool tool = new Tool(
                    new Actions(window, session, new Clock(session), monitor, new Notices(), screenshots), gui);
            window.run(tool.router, tool::paint);
        }
    }

    private void paint(int width, int height, float seconds) {
        float density = actions.window().density();
        boolean bare = router.hidesPanels() || !Layout.fits(width / density, height / density);
        Layout layout = bare ? null : Layout.of(gui, width, height);
        Area picture = layout == null ? new Area(0, 0, width, height) : layout.picture();
        router.setPicture(picture);
        session.refresh();
        actions.clock().tick(seconds);
        actions.notices().tick(seconds);
        drawPicture(picture, height);
        if (layout != null) {
            gauges.tick(seconds);
        }
        gui.frame(width, height, density, () -> {
            if (layout != null) {
                drawPanels(layout);
            }
            session.problem().ifPresent(problem -> Notices.banner(gui, picture, problem));
        });
        if (gui.mouse().isReleased()) {
            session.settle();
        }
        if (!title.equals(session.scene().name())) {
            title = session.scene().name();
            actions.window().setTitle("Spindrift: " + title);
        }
    }

    private void drawPicture(Area area, int windowHeight) {
        int width = Math.max(1, (int) area.width());
        int height = Math.max(1, (int) area.height());
        int left = (int) area.x();
        int bottom = windowHeight - (int) area.bottom();
        actions.monitor().resize(width, height);
        GL33C.glBindFramebuffer(GL33C.GL_READ_FRAMEBUFFER, actions.monitor().draw());
        GL33C.glBindFramebuffer(GL33C.GL_DRAW_FRAMEBUFFER, 0);
        GL33C.glBlitFramebuffer(
                0,
                0,
                width,
                height,
                left,
                bottom,
                left + width,
                bottom + height,
                GL33C.GL_COLOR_BUFFER_BIT,
                GL33C.GL_NEAREST);
    }

    private void drawPanels(Layout layout) {
        layout.paint(gui.canvas());
        gui.panel("toolbar", layout.toolbar(), false, new Toolbar(widgets, actions)::draw);
        gui.panel("browser", layout.browser(), true, new Browser(widgets, session)::draw);
        gui.panel("transport", layout.transport(), false, new Transport(widgets, session, actions.clock())::draw);
        gui.panel("inspector " + title, layout.inspector(), true, inspector::draw);
        gui.panel("gauges " + title, layout.gauges(), true, gauges::draw);
        // A screenshot has bound the monitor's framebuffer.
        GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, 0);
        actions.notices().status(widgets, layout.status());
    }
}
