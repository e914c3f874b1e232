package dev.spindrift;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.spindrift.effect.Effect;
import dev.spindrift.effect.Emitter;
import dev.spindrift.effect.Forces;
import dev.spindrift.effect.Shapes;
import dev.spindrift.play.EffectHandle;
import dev.spindrift.play.Particles;
import dev.spindrift.value.NumberParameter;
import dev.spindrift.value.Parameter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class ReplaceTest {
    private static final NumberParameter SPEED = Parameter.number("speed", 1, 0, 10, "");
    private static final NumberParameter NEW_SPEED = Parameter.number("speed", 2, 0, 5, "");
    private static final Effect OLD = jet("jet", SPEED, 1);
    private static final Effect NEW = jet("jet", NEW_SPEED, 3);

    private final ParticleSystem system = ParticleSystem.create();

    private static Effect jet(String emitter, NumberParameter speed, float drag) {
        return Effect.builder("fountain")
                .add(Emitter.builder(emitter)
                        .rate(20)
                        .lifetime(2)
                        .shape(Shapes.sphere(1))
                        .speed(speed)
                        .add(Forces.drag(drag)))
                .build();
    }

    private void run(int frames) {
        IntStream.range(0, frames).forEach(frame -> system.update(1f / 60));
    }

    private static List<Vector3f> places(EffectHandle handle) {
        List<Vector3f> places = new ArrayList<>();
        handle.particles("jet").forEach(particle -> places.add(particle.position(new Vector3f())));
        places.sort(Comparator.comparingDouble(Vector3f::x));
        return places;
    }

    private void assertGoesOnAs(EffectHandle twin, EffectHandle replaced) {
        run(40);
        system.replace(OLD, NEW);
        run(10);
        List<Vector3f> expected = places(twin);
        assertThat(replaced.effect()).isSameAs(NEW);
        assertThat(replaced.time()).isCloseTo(twin.time(), within(1e-6));
        assertThat(places(replaced))
                .isNotEmpty()
                .zipSatisfy(
                        expected,
                        (actual, wanted) -> assertThat(actual.distance(wanted)).isLessThan(1e-3f));
    }

    private EffectHandle posed(Effect effect) {
        return system.play(effect, 1, 2, 0.5f).scale(2).seed(7).timeScale(0.5f);
    }

    @Test
    void anInstanceGoesOnAsIfItHadAlwaysBeenTheReplacement() {
        assertGoesOnAs(posed(NEW).set(NEW_SPEED, 4), posed(OLD).set(SPEED, 4));
    }

    @Test
    void anUntouchedParameterTakesTheNewDefault() {
        assertGoesOnAs(posed(NEW), posed(OLD));
    }

    @Test
    void aValueIsHeldToTheNewRange() {
        assertGoesOnAs(posed(NEW).set(NEW_SPEED, 5), posed(OLD).set(SPEED, 9));
    }

    @Test
    void aValueThatBreaksANewRuleGoesBackToItsDefaultWithNoError() {
        Effect strict =
                NEW.toBuilder().require(NEW_SPEED.lessThan(3), "too fast").build();
        EffectHandle twin = posed(strict);
        EffectHandle replaced = posed(OLD).set(SPEED, 4);
        system.replace(OLD, strict);
        run(30);
        assertThat(places(replaced)).isNotEmpty().isEqualTo(places(twin));
    }

    @Test
    void aStoppedInstanceStaysStopped() {
        EffectHandle handle = system.play(OLD);
        run(31);
        handle.stop();
        Particles view = handle.particles("jet");
        int count = view.count();
        run(20);
        system.replace(OLD, NEW);
        run(20);
        assertThat(view.count()).isEqualTo(count).isPositive();
        run(120);
        assertThat(handle.isAlive()).isFalse();
    }

    @Test
    void theParticlesOfAnEmitterThatIsGoneAreNone() {
        Particles view = system.play(OLD).particles("jet");
        run(30);
        system.replace(OLD, jet("spray", SPEED, 1));
        assertThat(view.count()).isZero();
        assertThat(system.statistics().live()).isPositive();
    }

    @Test
    void itCanBeUndoneBeforeTheNextUpdate() {
        EffectHandle handle = system.play(OLD);
        run(31);
        int count = places(handle).size();
        system.replace(OLD, NEW);
        system.replace(NEW, OLD);
        assertThat(places(handle)).hasSize(count);
        assertThat(system.statistics().instances()).isEqualTo(1);
    }
}
