package dev.spindrift.demo.show;

import dev.spindrift.ParticleSystem;
import dev.spindrift.demo.tweak.Tweaks;
import dev.spindrift.effect.Backend;
import dev.spindrift.effect.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.joml.Vector3fc;

/** A scene as it plays: the little game that scripts talk to. It needs no GL context. */
public final class Show implements AutoCloseable {
    /** The latest time that can be sought, in seconds: some three years. */
    public static final double LATEST = 1e8;

    /** A frame, in seconds. */
    public static final double STEP = 1 / 60.0;

    /** In seconds. Whatever a script plays after its start must be over within this, as no more is replayed. */
    private static final double MEMORY = 10;

    private final Scene scene;
    private final double opening;
    private final Take take;
    private final ParticleSystem system;
    private final Timeline timeline;
    private final Lamps lamps = new Lamps();
    private final List<Role> roles = new ArrayList<>();
    private Consumer<Vector3fc> click = point -> {};
    private boolean gpu;

    /** Makes the system, whose clock starts as late as it can for a show that is to begin at a time. */
    Show(double time, Scene scene, Take take) {
        this.scene = scene;
        opening = time;
        this.take = take;
        system = ParticleSystem.builder()
                .findPlugins(null)
                .seed(take.seed())
                .backend(take.backend())
                .time(Math.max(0, Math.floor(time - MEMORY)))
                .build();
        timeline = new Timeline(take.seed());
    }

    /** The effects of a scene, with no particle simulated. Tweaks that don't fit them are refused. */
    public static List<Effect> cast(Scene scene, Tweaks tweaks) {
        try (Show show = new Show(0, scene, new Take(tweaks, 0, Backend.CPU))) {
            show.declare();
            return show.effects();
        }
    }

    /** Plays up to the opening time, from 0 to {@link #LATEST}, which costs no more however late that is. */
    void begin(boolean withGpu) {
        gpu = withGpu;
        declare();
        skipTo(system.time());
        advance(opening - time());
    }

    private void declare() {
        scene.script().accept(this);
        take.tweaks().requireKnown("\"" + scene.name() + "\"", effects());
    }

    /** Whether a real GPU will simulate large emitters, so that a script can afford millions of particles. */
    public boolean hasGpu() {
        return gpu;
    }

    /** Declares an effect. A script declares all of its effects before it returns. */
    public Cue cue(Effect effect) {
        Role role = new Role(effect, take);
        roles.add(role);
        return (x, y, z) ->
                role.play(system).teleport(x, y, z).seed(timeline.chance().nextLong());
    }

    /** The effects that the script has declared. */
    public List<Role> roles() {
        return roles;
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

    /** Lets time pass, in steps of a frame. */
    public void advance(double seconds) {
        int steps = Math.max(1, (int) Math.ceil(seconds / STEP - 0.01));
        for (int step = 0; step < steps; step++) {
            timeline.advance(seconds / steps);
            tweakFresh();
            system.update((float) (seconds / steps));
        }
    }

    @Override
    public void close() {
        system.close();
    }

    Lamps lamps() {
        return lamps;
    }

    private List<Effect> effects() {
        return roles.stream().map(Role::effect).toList();
    }

    private void skipTo(double start) {
        tweakFresh();
        if (start > 0) {
            roles.forEach(role -> role.instances()
                    .forEach(instance -> instance.seek(role.effect().prewarm() + start)));
            timeline.skipTo(start);
        }
    }

    private void tweakFresh() {
        for (int i = 0; i < roles.size(); i++) {
            roles.get(i).tweakFresh();
        }
    }
}
