package dev.spindrift.simulate;

import dev.spindrift.compile.CompiledEmitter.Event;
import dev.spindrift.effect.Trigger;
import dev.spindrift.play.EffectHandle;
import dev.spindrift.play.ParticleEvent;
import dev.spindrift.play.ParticleListener;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** What listeners will hear at the end of the update. Records are reused, so a steady frame allocates none. */
final class Events {
    private static final int MOST_REPORTS = 1 << 18;

    private final Peak peak = new Peak();
    private final List<Report> reports = new ArrayList<>();
    private final List<Playback> completions = new ArrayList<>();
    private List<ParticleListener> listeners = List.of();
    private int size;
    private boolean warned;

    private static final class Report implements ParticleEvent {
        final Vector3f position = new Vector3f();
        final Vector3f normal = new Vector3f();
        Trigger trigger = Trigger.BIRTH;

        @Nullable
        Emission emission;

        long id;
        int tag;
        float speed;

        @Override
        public Trigger trigger() {
            return trigger;
        }

        @Override
        public EffectHandle instance() {
            return emission().run.playback;
        }

        @Override
        public String emitter() {
            return emission().pool.compiled.definition().name();
        }

        @Override
        public long id() {
            return id;
        }

        @Override
        public int tag() {
            return tag;
        }

        @Override
        public Vector3fc position() {
            return position;
        }

        @Override
        public Vector3fc normal() {
            return normal;
        }

        @Override
        public float speed() {
            return speed;
        }

        private Emission emission() {
            return Objects.requireNonNull(
                    emission, "an event lasts only until its listener returns; copy what you keep");
        }
    }

    // The list is replaced and not changed, so a listener may add or remove listeners.

    void listen(ParticleListener listener) {
        listeners = Stream.concat(listeners.stream(), Stream.of(listener)).toList();
    }

    void ignore(ParticleListener listener) {
        listeners = listeners.stream().filter(other -> !other.equals(listener)).toList();
    }

    void add(Trigger trigger, Emission emission, long id, int tag, float[] values, int at) {
        if (listeners.isEmpty()) {
            return;
        }
        if (size == MOST_REPORTS) {
            if (!warned) {
                warned = true;
                Pool.LOG.log(
                        System.Logger.Level.WARNING,
                        emission.pool + " reports past the limit of " + MOST_REPORTS
                                + " events in an update, and the rest are lost; report fewer");
            }
            return;
        }
        if (size == reports.size()) {
            reports.add(new Report());
        }
        Report report = reports.get(size++);
        report.trigger = trigger;
        report.emission = emission;
        report.id = id;
        report.tag = tag;
        report.position.set(
                values[at + Event.POSITION], values[at + Event.POSITION + 1], values[at + Event.POSITION + 2]);
        report.normal.set(values[at + Event.NORMAL], values[at + Event.NORMAL + 1], values[at + Event.NORMAL + 2]);
        report.speed = values[at + Event.SPEED];
    }

    void addCompletion(Playback playback) {
        completions.add(playback);
    }

    /**
     * Tells every listener of every event, even if some of them throw. Events that they cause wait for the next update.
     */
    void deliver(Workspace workspace) {
        int count = size;
        peak.note(count);
        try {
            tell(count, workspace);
        } finally {
            forget(count);
        }
    }

    private void tell(int count, Workspace workspace) {
        for (int i = 0; i < count + completions.size(); i++) {
            List<ParticleListener> hearing = listeners;
            for (int l = 0; l < hearing.size(); l++) {
                try {
                    if (i < count) {
                        hearing.get(l).onParticle(reports.get(i));
                    } else {
                        hearing.get(l).onComplete(completions.get(i - count));
                    }
                } catch (Throwable thrown) {
                    workspace.fail(thrown);
                }
            }
        }
    }

    private void forget(int count) {
        for (int i = 0; i < count; i++) {
            reports.get(i).emission = null;
        }
        for (int i = count; i < size; i++) {
            Collections.swap(reports, i - count, i);
        }
        size -= count;
        completions.clear();
    }

    void trim() {
        if (peak.isFarBelow(reports.size())) {
            reports.subList(size, reports.size()).clear();
        }
    }
}
