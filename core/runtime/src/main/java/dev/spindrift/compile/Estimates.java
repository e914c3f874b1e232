package dev.spindrift.compile;

import static dev.spindrift.value.Values.constant;

import dev.spindrift.effect.Burst;
import dev.spindrift.effect.Effect;
import dev.spindrift.effect.Emitter;
import dev.spindrift.effect.Spawn;
import dev.spindrift.graph.Node;
import dev.spindrift.value.Parameter;
import dev.spindrift.value.Scalar;
import java.util.Objects;

/** Rough sizes of an effect's emitters, from the greatest values of their settings at the parameters' defaults. */
public final class Estimates {
    private final Effect effect;
    private final Scope defaults;

    public Estimates(Effect effect) {
        this.effect = effect;
        defaults = new Scope(node -> node.source() instanceof Parameter, (scope, node) -> {
            Parameter parameter = (Parameter) Objects.requireNonNull(node.source());
            return Node.constant(
                    effect.defaults().getOrDefault(parameter, parameter.initialComponents()[node.index()]));
        });
    }

    /** About how many particles one instance has alive at most. */
    public long live(Emitter emitter) {
        return (long) Math.min(emitter.timing().capacity(), live(emitter, 3));
    }

    private double live(Emitter emitter, int ancestors) {
        Emitter.Timing timing = emitter.timing();
        double life = most(emitter.start().lifetime());
        double window = most(timing.looping().asScalar()) > 0 ? life : Math.min(life, most(timing.duration()));
        double live = most(Objects.requireNonNullElse(timing.rate(), constant(0))) * window;
        for (Burst burst : timing.bursts()) {
            live += most(burst.count()) * Math.min(burst.times(), Math.ceil(window / burst.interval()));
        }
        for (Emitter parent : effect.emitters()) {
            for (Spawn spawn : parent.links().spawns()) {
                if (ancestors > 0 && spawn.emitter().equals(emitter.name())) {
                    live += live(parent, ancestors - 1) * most(spawn.count());
                }
            }
        }
        return live;
    }

    /** A value with no known bound counts as 1. */
    private double most(Scalar value) {
        float high = defaults.lower(value.node()).range().high();
        return Float.isFinite(high) ? high : 1;
    }
}
