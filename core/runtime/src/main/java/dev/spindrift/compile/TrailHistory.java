package dev.spindrift.compile;

import static dev.spindrift.value.Values.constant;

import dev.spindrift.compile.Storage.Kind;
import dev.spindrift.effect.Trail;
import dev.spindrift.value.Condition;
import dev.spindrift.value.Particle;
import dev.spindrift.value.Scalar;
import dev.spindrift.value.Value;
import dev.spindrift.value.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** A particle's last few positions, sampled at even intervals, newest first, in columns side by side. */
final class TrailHistory {
    private static final int MAX_SEGMENTS = 24;

    private final float seconds;
    private final float interval;
    private final List<Vec3> samples = new ArrayList<>();
    private final Scalar sinceSample;

    TrailHistory(Trail trail, Scope birth, Columns columns) {
        seconds = trail.seconds();
        // No step is longer than an interval, so none has to take two samples.
        int segments = Math.min(MAX_SEGMENTS, (int) (seconds / CompiledEffect.LONGEST_STEP));
        interval = seconds / segments;
        for (int i = 0; i <= segments; i++) {
            samples.add(columns.point(birth.lower(Particle.position())));
        }
        sinceSample = columns.variable(constant(0));
    }

    void step(Vec3 from, Vec3 to, Scalar step, BiConsumer<Value<?>, Value<?>> store) {
        Scalar waited = sinceSample.add(step);
        Condition due = waited.lessThan(interval).not().and(step.greaterThan(0));
        Scalar since = waited.sub(due.asScalar().mul(interval));
        store.accept(sinceSample, since);
        for (int i = samples.size() - 1; i >= 0; i--) {
            Vec3 newer = i == 0 ? to.mix(from, since.div(step).min(1)) : samples.get(i - 1);
            store.accept(samples.get(i), due.select(newer, samples.get(i)));
        }
    }

    /** How far the trail reaches from its particle, on any axis. */
    Scalar extent(Vec3 position) {
        Vec3 farthest = samples.stream()
                .map(sample -> sample.sub(position).abs())
                .reduce(Vec3::max)
                .orElseThrow();
        return farthest.length();
    }

    /** From 0 at the particle to 1 at the tail. Station 0 is the particle, and the samples follow. */
    Scalar along(Scalar age) {
        Scalar behind = Storage.read(Kind.STATION, 0).sub(1).mul(interval).add(sinceSample);
        return Storage.read(Kind.STATION, 0)
                .min(1)
                .mul(behind)
                .div(age.min(seconds))
                .clamp(0, 1);
    }

    /** How far the oldest sample is drawn toward the next, which keeps the trail's length steady. */
    Scalar shortening() {
        return sinceSample.div(interval);
    }

    List<Vec3> samples() {
        return samples;
    }
}
