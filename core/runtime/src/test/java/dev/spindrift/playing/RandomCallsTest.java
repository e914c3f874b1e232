package dev.spindrift.playing;

import static dev.spindrift.playing.Game.DOTS;
import static dev.spindrift.value.Values.random;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spindrift.effect.Burst;
import dev.spindrift.effect.Effect;
import dev.spindrift.effect.Emitter;
import dev.spindrift.effect.Spawn;
import dev.spindrift.effect.Trigger;
import dev.spindrift.play.Birth;
import dev.spindrift.play.EffectHandle;
import dev.spindrift.play.Particles;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.joml.Vector3f;

class RandomCallsTest {
    private static final int CAPACITY = 1200;

    private static final List<Effect> EFFECTS = Stream.of(Storing.values())
            .flatMap(storing -> IntStream.range(0, 2)
                    .mapToObj(priority -> Effect.builder("test")
                            .priority(priority)
                            .add(storing.emitter()
                                    .burst(Burst.of(random(0, 900)))
                                    .rate(random(0, 1500))
                                    .duration(1)
                                    .capacity(CAPACITY)
                                    .lifetime(random(0.005f, 1))
                                    .spawn(Spawn.on(Trigger.values()[2 * priority], "child", random())))
                            .add(storing.emitter("child")
                                    .lifetime(random(0.005f, 0.4f))
                                    .capacity(CAPACITY))
                            .build()))
            .toList();

    @Property(tries = 16, seed = "4", shrinking = ShrinkingMode.OFF)
    void countsAgreeWithVisitsWhateverTheGameDoes(@ForAll long seed, @ForAll boolean tight) {
        SplittableRandom chance = new SplittableRandom(seed);
        int budget = tight ? 1500 : Integer.MAX_VALUE;
        Game game = new Game(Game.settings().budget(budget));
        List<EffectHandle> handles = new ArrayList<>();
        Warnings.during(() -> {
            for (int call = 0; call < 200; call++) {
                if (handles.isEmpty() || chance.nextInt(8) == 0) {
                    handles.add(game.system.play(EFFECTS.get(chance.nextInt(EFFECTS.size()))));
                }
                act(game, handles.get(chance.nextInt(Math.max(0, handles.size() - 6), handles.size())), chance);
                if (chance.nextInt(6) == 0) {
                    assertConsistent(game, handles, budget);
                }
            }
            handles.forEach(handle -> handle.resume().timeScale(1).stop());
            game.run(1.5, 4);
        });
        assertThat(handles).noneMatch(EffectHandle::isAlive);
        assertConsistent(game, handles, 0);
    }

    private static void act(Game game, EffectHandle handle, SplittableRandom chance) {
        Particles particles = handle.particles(DOTS);
        boolean writable = handle.effect().emitter(DOTS).links().writable();
        switch (chance.nextInt(16)) {
            case 0 -> handle.kill();
            case 1 -> handle.stop();
            case 2 -> handle.seek(chance.nextDouble(2));
            case 3 -> handle.pause();
            case 4 -> handle.resume().timeScale(chance.nextFloat(4));
            case 5 -> handle.seed(chance.nextLong());
            case 6 -> game.system.shiftOrigin(new Vector3f(1, 2, 3));
            case 7, 8 -> IntStream.range(0, chance.nextInt(1200)).forEach(i -> particles.emit(new Birth()));
            case 9 ->
                particles.forEach(particle -> {
                    if (writable && chance.nextBoolean()) {
                        particle.kill();
                    }
                });
            default -> game.system.update(chance.nextFloat(0.1f));
        }
    }

    private static void assertConsistent(Game game, List<EffectHandle> handles, int budget) {
        long total = 0;
        for (EffectHandle handle : handles) {
            for (Emitter emitter : handle.effect().emitters()) {
                Set<Long> living = new HashSet<>();
                Particles particles = handle.particles(emitter.name());
                particles.forEach(particle -> {
                    if (!(particle.age() < particle.lifetime()) || !living.add(particle.id())) {
                        throw new AssertionError("particle " + particle.id() + " is dead, or was visited before");
                    }
                });
                assertThat(particles.count()).isEqualTo(living.size()).isLessThanOrEqualTo(CAPACITY);
                total += living.size();
            }
        }
        assertThat(game.system.statistics().live()).isEqualTo(total).isLessThanOrEqualTo(budget);
        assertThat((long) game.system.statistics().instances())
                .isEqualTo(handles.stream().filter(EffectHandle::isAlive).count());
    }
}
