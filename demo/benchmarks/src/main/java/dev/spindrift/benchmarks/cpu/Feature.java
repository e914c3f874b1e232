package dev.spindrift.benchmarks.cpu;

import dev.spindrift.benchmarks.work.Contender;
import java.util.List;
import java.util.function.Supplier;

/** One line of the table of features. Most keep about 100,000 particles alive. */
public record Feature(String name, String description, Supplier<Contender> game) {
    public static final List<Feature> ALL = List.of(
            new Feature("emit", "births from Java, with a position and a velocity", Games::emitting),
            new Feature("distance", "rate over distance, from one moving instance", Games::travelling),
            new Feature("surface", "births on a mesh's surface", Games::onSurface),
            new Feature("motion", "wind, vortex, curl noise, speed limit and spin", Games::swirling),
            new Feature("ground", "bouncing on a plane", Games::onGround),
            new Feature("tiles", "bouncing in a grid of tiles", Games::amongTiles),
            new Feature("sub-emitters", "sparks at each collision and death, and a listener", Games::spawning),
            new Feature("trails", "a trail behind each stepped particle", Games::trailing),
            new Feature("order", "back to front across 100 instances", Games::ordered),
            new Feature("moving", "2,000 instances, each moved in each frame", Games::moving),
            new Feature("play-kill", "10,000 instances played and killed in each frame", Games::churning),
            new Feature("one-shots", "300 bursts of 50 a second", Games::oneShots),
            new Feature("seek", "a stepped effect sought to a minute in each frame", Games::seeking),
            new Feature("budget", "two priorities that ask for twice the budget", Games::overBudget),
            new Feature("streams", "a stream of each particle set from Java in each frame", Games::feeding),
            new Feature("idle", "nothing playing", Games::idle),
            new Feature("ten", "one stepped effect of ten particles", Games::ten),
            new Feature("definitions", "200 different stepped effects", Games::definitions));

    /** Runs it in this JVM for so many seconds, a third of which are warm-up. */
    public Sample measure(double seconds) {
        Contender contender = game.get();
        Sample.take(contender, seconds / 3);
        return Sample.take(contender, seconds * 2 / 3);
    }
}
