package dev.spindrift.demo.scenes;

import dev.spindrift.demo.show.Scene;
import java.util.List;

/** The list of scenes. To add one, write its class and name it here. */
public final class Scenes {
    /** In the order that the window steps through them. The first is the default. */
    public static final List<Scene> ALL = List.of(
            Showcase.SCENE,
            Blast.SCENE,
            Campfire.SCENE,
            Fireworks.SCENE,
            Downpour.SCENE,
            Tornado.SCENE,
            Rocket.SCENE,
            Shooter.SCENE,
            Pulse.SCENE,
            Rift.SCENE,
            Prairie.SCENE,
            Shields.SCENE,
            Pool.SCENE,
            Mist.SCENE,
            Galaxy.SCENE);

    private Scenes() {}
}
