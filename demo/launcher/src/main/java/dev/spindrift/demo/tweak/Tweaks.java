package dev.spindrift.demo.tweak;

import dev.spindrift.effect.Effect;
import dev.spindrift.effect.Option;
import dev.spindrift.play.EffectHandle;
import dev.spindrift.value.Parameter;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** The user's changes to parameters and options. Each acts on every effect that has its name; the last one wins. */
public final class Tweaks {
    /** No changes. */
    public static final Tweaks NONE = parse(List.of());

    private final List<Tweak> tweaks;

    private Tweaks(List<Tweak> tweaks) {
        this.tweaks = tweaks;
    }

    /** Takes texts of the form {@code name=value}. */
    public static Tweaks parse(List<String> typed) {
        return new Tweaks(typed.stream().map(Tweak::parse).toList());
    }

    /** The names of an effect's parameters and options. */
    public static List<String> names(Effect effect) {
        return Stream.concat(
                        effect.parameters().stream().map(Parameter::name),
                        effect.options().stream().map(Option::name))
                .distinct()
                .toList();
    }

    /** Refuses a change that none of the effects has a name for. */
    public void requireKnown(String owner, List<Effect> effects) {
        List<String> known =
                effects.stream().flatMap(effect -> names(effect).stream()).toList();
        tweaks.forEach(tweak -> Names.find(owner, "parameter or option", tweak.name(), known, Function.identity()));
    }

    /** The effect with its options changed. */
    public Effect withOptions(Effect effect) {
        Effect changed = effect;
        for (Tweak tweak : tweaks) {
            for (Option<?> option : effect.options()) {
                if (Names.same(tweak.name(), option.name())) {
                    changed = tweak.change(changed, option);
                }
            }
        }
        return changed;
    }

    /** What changes the parameters of an instance of the effect. Wrong values are refused now. */
    public Consumer<EffectHandle> setter(Effect effect) {
        Consumer<EffectHandle> all = instance -> {};
        for (Tweak tweak : tweaks) {
            for (Parameter parameter : effect.parameters()) {
                if (Names.same(tweak.name(), parameter.name())) {
                    all = all.andThen(tweak.setter(parameter));
                }
            }
        }
        return all;
    }
}
