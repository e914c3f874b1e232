package dev.spindrift.playing;

import static dev.spindrift.playing.Game.DOTS;
import static dev.spindrift.playing.Game.FRAME;
import static dev.spindrift.playing.Game.count;
import static dev.spindrift.playing.Game.effect;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spindrift.ParticleSystem;
import dev.spindrift.effect.Burst;
import dev.spindrift.effect.Effect;
import dev.spindrift.effect.EmitterBuilder;
import dev.spindrift.play.Birth;
import dev.spindrift.play.EffectHandle;
import dev.spindrift.play.Particles;
import java.util.List;
import org.junit.jupiter.api.Test;

class BudgetTest {
    private final Game game = new Game(Game.settings().budget(1000));

    private EffectHandle play(int priority, EmitterBuilder emitter) {
        return game.system.play(
                Effect.builder("test").add(emitter).priority(priority).build());
    }

    @BothWays
    void aSpentBudgetDropsBirthsOfEqualPriorityAndSaysSo(Storing storing) {
        EffectHandle first = play(0, storing.emitter().burst(700));
        EffectHandle second = play(0, storing.emitter().burst(700));
        assertThat(Warnings.during(() -> game.run(1)))
                .singleElement()
                .asString()
                .contains("budget is spent");
        assertThat(List.of(count(first), count(second))).containsExactly(700, 300);
        assertThat(game.system.statistics().dropped()).isEqualTo(400);
    }

    @BothWays
    void higherPriorityReplacesTheOldestOfTheLowest(Storing storing) {
        EffectHandle middle = play(1, storing.emitter().burst(400));
        EffectHandle low = play(0, storing.emitter().rate(600).duration(1));
        game.run(1.5);
        EffectHandle high = play(2, storing.emitter().burst(300));
        game.run(FRAME);
        assertThat(List.of(count(low), count(middle), count(high))).containsExactly(300, 400, 300);
        assertThat(Seen.all(low)).allMatch(seen -> seen.age() < 1.02);
        play(2, storing.emitter().burst(500));
        game.run(FRAME);
        assertThat(List.of(count(low), count(middle), count(high))).containsExactly(0, 200, 300);
        assertThat(game.system.statistics().dropped()).isZero();
    }

    @BothWays
    void deathsGiveTheirRoomBack(Storing storing) {
        play(0, storing.emitter().burst(1));
        EffectHandle waves =
                play(0, storing.emitter().burst(Burst.of(999).every(0.5f)).lifetime(0.4f));
        game.run(2.2);
        assertThat(count(waves)).isEqualTo(999);
        assertThat(game.system.statistics().dropped()).isZero();
    }

    @BothWays
    void aKillGivesItsRoomBackAtOnce(Storing storing) {
        EffectHandle hog = play(0, storing.emitter().burst(1000));
        Particles wanted = play(0, storing.emitter().rate(0)).particles(DOTS);
        game.run(FRAME);
        assertThat(Warnings.during(() -> assertThat(wanted.emit(new Birth())).isEqualTo(Particles.NONE)))
                .hasSize(1);
        hog.kill();
        assertThat(wanted.emit(new Birth())).isNotEqualTo(Particles.NONE);
    }

    @Test
    void aBudgetThatIsNotHitChangesNothing() {
        Game free = new Game();
        EffectHandle expected = free.system.play(Fireworks.EFFECT);
        EffectHandle limited = game.system.play(Fireworks.EFFECT);
        free.run(5);
        game.run(5);
        assertThat(Fireworks.seen(limited)).isEqualTo(Fireworks.seen(expected));
    }

    @BothWays
    void eachInstanceHasItsOwnCapacity(Storing storing) {
        Effect effect = effect(storing.emitter().burst(80).capacity(50));
        List<EffectHandle> handles = List.of(game.system.play(effect), game.system.play(effect));
        assertThat(Warnings.during(() -> game.run(FRAME))).hasSize(1);
        assertThat(handles).extracting(Game::count).containsExactly(50, 50);
        ParticleSystem.Statistics statistics = game.system.statistics();
        assertThat(statistics)
                .isEqualTo(new ParticleSystem.Statistics(2, 100, 60, statistics.updateNanos(), statistics.emitters()));
        assertThat(statistics.updateNanos()).isPositive();
    }

    @Test
    void closingKillsEverythingAndRefusesMore() {
        EffectHandle handle = game.system.play(Fireworks.EFFECT);
        game.run(1);
        game.system.close();
        assertThat(handle.isAlive()).isFalse();
        assertThat(game.system.statistics().live()).isZero();
        assertThatThrownBy(() -> game.run(1)).hasMessageContaining("closed");
    }
}
