package dev.spindrift.enduring;

import static dev.spindrift.enduring.Dots.FRAME;
import static dev.spindrift.value.Values.random;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.glGetError;

import dev.spindrift.ParticleRenderer;
import dev.spindrift.ParticleSystem;
import dev.spindrift.asset.Glsl;
import dev.spindrift.effect.Backend;
import dev.spindrift.effect.Colliders;
import dev.spindrift.effect.Effect;
import dev.spindrift.effect.Emitter;
import dev.spindrift.effect.EmitterBuilder;
import dev.spindrift.effect.Forces;
import dev.spindrift.effect.Spawn;
import dev.spindrift.effect.Trail;
import dev.spindrift.effect.Trigger;
import dev.spindrift.headless.Framebuffer;
import dev.spindrift.headless.HeadlessContext;
import dev.spindrift.material.Material;
import dev.spindrift.play.Birth;
import dev.spindrift.play.EffectHandle;
import dev.spindrift.play.ParticleEvent;
import dev.spindrift.play.ParticleListener;
import dev.spindrift.value.NumberParameter;
import dev.spindrift.value.Parameter;
import dev.spindrift.value.Particle;
import dev.spindrift.value.Scalar;
import dev.spindrift.value.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.lwjgl.opengl.GL;

/** A careless game: it starts 300 effects a second, calls what it likes with what it likes, and its code throws. */
final class Soak {
    private static final NumberParameter POWER = Parameter.number("power", 1, 0, 9, "");
    private static final float[] BAD = {Float.NaN, Float.POSITIVE_INFINITY, -1, 0, 1e30f};

    private final SplittableRandom chance = new SplittableRandom(7);
    private final ParticleSystem system = Dots.system();
    private final Matrix4f view = new Matrix4f().translate(0, 0, -20);
    private final Matrix4f projection = new Matrix4f().perspective(1, 1, 0.1f, 100);
    private final EffectHandle[] handles = new EffectHandle[256];
    private final List<Effect> effects = new ArrayList<>();
    private ParticleRenderer renderer = ParticleRenderer.create(system);
    private Framebuffer target = Framebuffer.builder(16, 16).build();
    private int plays;
    private int refusals;
    private int tantrums;
    private long drawn;

    /** What the game's own code throws. */
    private static final class Tantrum extends Error {
        private static final long serialVersionUID = 1;
    }

    private Soak() {
        Material bending = Material.builder("bend")
                .distort(new Glsl(
                        "bend.glsl", "Distortion distort(Fragment f) { return Distortion(vec2(0.1), vec4(0.0)); }"))
                .build();
        Scalar moody = Values.call((count, in, out) -> sometimesThrow(), 1, Particle.index())
                .get(0);
        effects.addAll(List.of(
                Dots.effect(sparks()),
                Dots.effect(sparks().add(Colliders.ground(-1)).writable().report(Trigger.COLLISION)),
                Dots.effect(
                        sparks().spawn(Spawn.on(Trigger.DEATH, "embers", 2)),
                        Emitter.builder("embers").lifetime(0.3f)),
                Dots.effect(sparks().trail(Trail.of(0.1f))),
                Dots.effect(Dots.burst(1).size(POWER).material(bending)),
                Dots.effect(sparks().speed(moody)),
                Dots.effect(sparks().rate(20)
                        .duration(0.5f)
                        .backend(GL.getCapabilities().OpenGL43 ? Backend.GPU : Backend.CPU))));
        system.addListener(new ParticleListener() {
            @Override
            public void onParticle(ParticleEvent event) {
                sometimesThrow();
            }

            @Override
            public void onComplete(EffectHandle instance) {
                sometimesThrow();
            }
        });
        Arrays.setAll(handles, i -> system.play(effects.get(i % effects.size())));
    }

    public static void main(String[] arguments) {
        HeadlessContext.shared();
        int seconds = Integer.getInteger("soak.seconds");
        Soak soak = new Soak();
        Footprint start = soak.stretch(Math.min(seconds / 3, 120));
        Footprint end = soak.stretch(seconds);
        System.out.printf(
                "%d plays, %d refusals, %d throws, %d particles drawn%n",
                soak.plays, soak.refusals, soak.tantrums, soak.drawn);

        assertThat(List.of((long) soak.refusals, (long) soak.tantrums, soak.drawn))
                .allMatch(count -> count > 10);
        assertThat(end.heap()).as("heap").isLessThan(start.heap() + 700);
        assertThat(end.direct()).as("direct").isLessThan(start.direct() + 64);
        assertThat(end.malloc()).as("malloc").isEqualTo(start.malloc());
        // The JIT and the driver's caches are in this too.
        assertThat(end.resident()).as("resident").isLessThan(start.resident() + 96_000);
        assertThat(end.glObjects()).as("GL objects").isEqualTo(start.glObjects());
        assertThat(end.glBuffers()).as("GL buffers").isLessThan(start.glBuffers() + 256);
    }

    /** The last renderer lives through half of the stretch, so that closing it can't hide a leak. */
    private Footprint stretch(int seconds) {
        int frames = 30 * seconds;
        // Drawing in software is most of the cost, so a long soak draws fewer of its frames.
        int framesAPicture = Math.max(10, seconds / 24);
        for (int frame = 1; frame <= frames; frame++) {
            IntStream.range(0, 10).forEach(i -> play());
            IntStream.range(0, 5).forEach(i -> attempt(this::meddle));
            attempt(() -> system.update(FRAME));
            if (frame == frames / 2 || (frame < frames / 2 && frame % 9000 == 0)) {
                renderer.close();
                renderer = ParticleRenderer.create(system);
            }
            if (frame % 70 == 0) {
                target.close();
                target = Framebuffer.builder(chance.nextInt(1, 24), chance.nextInt(1, 24))
                        .build();
            }
            if (frame % framesAPicture == 0) {
                draw();
            }
        }
        System.out.println("playing at " + Math.round(system.time()) + " s: " + Footprint.measure());
        rest();
        Footprint footprint = Footprint.measure();
        System.out.println("at rest: " + footprint);
        return footprint;
    }

    /** Gives every period of trimming time to pass twice. */
    private void rest() {
        system.killAll();
        Arrays.setAll(handles, i -> system.play(effects.get(0)));
        system.killAll();
        // The renderer makes its timer queries as it draws, up to a fixed number.
        system.play(effects.get(0));
        attempt(() -> system.update(FRAME));
        IntStream.range(0, 100).forEach(i -> draw());
        for (int frame = 0; frame < 1600; frame++) {
            attempt(() -> system.update(FRAME));
            draw();
            if (frame % 500 == 0) {
                System.gc();
            }
        }
        assertThat(system.statistics().instances()).isZero();
    }

    private static EmitterBuilder sparks() {
        return Dots.burst(8).lifetime(random(0.2f, 0.8f)).speed(POWER).add(Forces.gravity(0, -9, 0));
    }

    private void play() {
        Effect effect = plays % 100 == 0
                ? Dots.effect(sparks().size(chance.nextFloat(0.1f, 0.4f)))
                : effects.get(chance.nextInt(effects.size()));
        int slot = plays++ % handles.length;
        // One that was paused or slowed would play for ever.
        handles[slot].resume().timeScale(1);
        handles[slot] = system.play(effect, chance.nextFloat(-9, 9), chance.nextFloat(-9, 9), 0);
    }

    private void meddle() {
        EffectHandle handle = handles[chance.nextInt(handles.length)];
        float value = chance.nextInt(4) == 0 ? BAD[chance.nextInt(BAD.length)] : chance.nextFloat(2);
        switch (chance.nextInt(15)) {
            case 0 -> handle.kill();
            case 1 -> handle.stop();
            case 2 -> handle.seek(value);
            case 3 -> handle.pause();
            case 4 -> handle.timeScale(value);
            case 5 -> handle.set(POWER, value);
            case 6 -> handle.moveTo(value, 0, 0).turnTo(value);
            case 7 -> handle.scale(value);
            case 8 -> handle.layer((int) (4 * value));
            case 9 -> handle.seed(chance.nextLong());
            case 10 -> handle.particles(value > 1.8f ? "dost" : Dots.NAME).emit(new Birth());
            case 11 -> handle.particles(Dots.NAME).forEach(particle -> sometimesThrow());
            case 12 -> system.post(particles -> particles.play(effects.get(0), value, 0, 0));
            case 13 -> system.shiftOrigin(new Vector3f(Math.min(value, 1) - 0.7f, 0, 0));
            default -> system.update(value / 100 % 0.02f);
        }
    }

    private void draw() {
        target.bind();
        attempt(() -> renderer.render(view, projection));
        drawn += renderer.statistics().particles();
        assertThat(glGetError()).isZero();
    }

    private void sometimesThrow() {
        if (chance.nextInt(300) == 0) {
            throw new Tantrum();
        }
    }

    /** A refusal of a value and the game's own throw are all that may come back. */
    private void attempt(Runnable call) {
        try {
            call.run();
        } catch (Tantrum e) {
            tantrums++;
        } catch (IllegalArgumentException e) {
            assertThat(e).hasMessageFindingMatch("got |has no (emitter|parameter)");
            refusals++;
        }
    }
}
