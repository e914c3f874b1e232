package dev.spindrift.render;

import dev.spindrift.gl.HostTarget;
import dev.spindrift.gl.Rectangle;
import dev.spindrift.gl.Resource;
import dev.spindrift.gl.Surface;
import org.jspecify.annotations.Nullable;

/** Copies of the target's colour and depth, made only when something reads them and they are out of date. */
final class SceneCopies implements Resource {
    private final HostTarget target;
    private final Surface color;
    private final Surface depth;
    private boolean colorFresh;
    private boolean depthFresh;

    SceneCopies(Frame frame) {
        target = frame.target;
        color = new Surface(frame.units);
        depth = new Surface(frame.units);
    }

    /** Notes that the target has been drawn to. */
    void outdate(boolean depthToo) {
        colorFresh = false;
        depthFresh &= !depthToo;
    }

    void needColor() {
        if (!colorFresh) {
            refreshColor(null);
        }
    }

    /** Brings the colour up to date, where the target has changed only within a part. */
    void refreshColor(@Nullable Rectangle part) {
        target.copyColor(color, part);
        color.bindColor(Unit.SCENE_COLOR, 0);
        colorFresh = true;
    }

    void needDepth() {
        if (!depthFresh && target.hasDepth()) {
            target.copyDepth(depth);
            depth.bindDepth(Unit.SCENE_DEPTH);
            depthFresh = true;
        }
    }

    @Override
    public void close() {
        color.close();
        depth.close();
    }
}
