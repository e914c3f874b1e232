package dev.spindrift.demo.show;

import dev.spindrift.ParticleSystem;
import dev.spindrift.demo.tweak.Tweaks;
import dev.spindrift.effect.Effect;
import dev.spindrift.play.EffectHandle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.joml.Vector3fc;

/** A scene as it plays: the little game that scripts talk to. It needs no GL context. */
public final class Show implements AutoCloseable {
    /** The latest time that can be sought, in seconds: some three years. */
    public static final double LATEST = 1e8;

    /** In seconds. Whatever a script plays after its start must be over within this, as no more is replayed. */
    private static final double MEMORY = 10;

    private static final double STEP = 1 / 60.0;

    private final Scene scene;
    private final Tweaks tweaks;
    private final ParticleSystem system;
    private final Timeline timeline;
    private final Lamps lamps = new Lamps();
    private final List<Effect> effects = new ArrayList<>();
    private final List<Fresh> fresh = new ArrayList<>();
    private Consumer<Vector3fc> click = point -> {};

    /** An instance that gets the user's tweaks just before its first update, so that they win over the script's. */
    private record Fresh(EffectHandle instance, Consumer<EffectHandle> tweak) {}

    private Show(Scene scene, Tweaks tweaks, long seed, double start) {
        this.scene = scene;
        this.tweaks = tweaks;
        system = ParticleSystem.builder().seed(seed).time(start).build();
        timeline = new Timeline(seed);
    }

    /** Plays a scene up to a time from 0 to {@link #LATEST}, which costs no more however late that is. */
    public static Show at(double time, Scene scene, Tweaks tweaks, long seed) {
        double start = Math.max(0, Math.floor(time - MEMORY));
        Show show = new Show(scene, tweaks, seed, start);
        scene.script().accept(show);
        tweaks.requireKnown("\"" + scene.name() + "\"", show.effects);
        show.skipTo(start);
        long steps = (long) ((time - start) / STEP);
        for (long step = 0; step < steps; step++) {
            show.advance(STEP);
        }
        show.advance(Math.max(0, time - show.time()));
        return show;
    }

    /** Declares an effect. A script declares all of its effects before it returns. */
    public Cue cue(Effect effect) {
        Effect tweaked = tweaks.withOptions(effect);
        Consumer<EffectHandle> tweak = tweaks.setter(tweaked);
        effects.add(tweaked);
        return (x, y, z) -> {
            EffectHandle instance = system.play(tweaked)
                    .teleport(x, y, z)
                    .seed(timeline.chance().nextLong());
            fresh.add(new Fresh(instance, tweak));
            return instance;
        };
    }

    /** Does something at a time, and again and again so many seconds apart. */
    public void every(double first, double period, Runnable action) {
        timeline.every(first, period, action);
    }

    /** Does something in each step of the next seconds, telling it how many have passed; the last time, all of them. */
    public void during(double seconds, DoubleConsumer action) {
        timeline.during(seconds, action);
    }

    /** Does something in every step, telling it the time. */
    public void always(DoubleConsumer action) {
        during(Double.POSITIVE_INFINITY, action);
    }

    /** Says what a click does, at the point of the ground or the level that it picked. */
    public void onClick(Consumer<Vector3fc> action) {
        click = action;
    }

    /** A uniform number that the seed decides. */
    public float chance(float from, float to) {
        return from + (to - from) * timeline.chance().nextFloat();
    }

    /** A light for the script to place and colour. */
    public Lamp lamp() {
        return lamps.take();
    }

    /** Lights the scenery from a point, dying away over some seconds. */
    public void flash(Vector3fc position, Vector3fc color, double seconds) {
        Lamp lamp = lamp();
        lamp.position().set(position);
        during(seconds, age -> color.mul((float) Math.pow(1 - age / seconds, 2), lamp.color()));
    }

    /** The system that plays the effects. */
    public ParticleSystem system() {
        return system;
    }

    /** Seconds since the scene began. */
    public double time() {
        return timeline.now();
    }

    /** Acts on a click. */
    public void click(Vector3fc point) {
        click.accept(point);
    }

    /** Lets up to a quarter of a second pass. */
    public void advance(double seconds) {
        timeline.advance(seconds);
        tweakFresh();
        system.update((float) seconds);
    }

    @Override
    public void close() {
        system.close();
    }

    Setting setting() {
        return scene.setting();
    }

    Lamps lamps() {
        return lamps;
    }

    private void skipTo(double start) {
        List<Fresh> opening = List.copyOf(fresh);
        tweakFresh();
        if (start > 0) {
            opening.forEach(
                    each -> each.instance().seek(each.instance().effect().prewarm() + start));
            timeline.skipTo(start);
        }
    }

    private void tweakFresh() {
        for (int i = 0; i < fresh.size(); i++) {
            fresh.get(i).tweak().accept(fresh.get(i).instance());
        }
        fresh.clear();
    }
}
