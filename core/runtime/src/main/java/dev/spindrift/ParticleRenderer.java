package dev.spindrift;

import dev.spindrift.asset.Glsl;
import dev.spindrift.check.Checks;
import dev.spindrift.effect.Effect;
import dev.spindrift.render.RenderSettings;
import dev.spindrift.render.Renderer;
import dev.spindrift.render.Selection;
import dev.spindrift.shader.GameHooks;
import java.util.function.Consumer;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Draws a system's particles into the framebuffer and viewport that are bound, within the scissor if one is on, and
 * puts all GL state back exactly. It needs OpenGL 3.3, and belongs to the thread and context that it was made on. Call
 * it once for each camera.
 */
public final class ParticleRenderer implements AutoCloseable {
    private final ParticleSystem system;
    private final Renderer renderer;
    private final Consumer<Effect> trial;
    private final float[] numbers = new float[16];
    private long cpuNanos;
    private boolean closed;

    private ParticleRenderer(Builder builder) {
        system = builder.system;
        renderer = new Renderer(
                system.simulation("ParticleRenderer"),
                new RenderSettings(
                        new GameHooks(builder.lighting, builder.fog),
                        builder.linear,
                        builder.gpuMemory,
                        builder.accumulateFrom,
                        system::blame));
        trial = renderer::warmUp;
        system.renderers++;
    }

    /** A renderer for the current context. */
    public static ParticleRenderer create(ParticleSystem system) {
        return builder(system).build();
    }

    /** Starts a renderer with the game's own lighting, fog or colour space. */
    public static Builder builder(ParticleSystem system) {
        return new Builder(system);
    }

    /**
     * Draws all phases and layers, after the game has drawn its scene. The camera is right-handed; its projection shows
     * whether depth is reversed. An effect with a broken shader or texture makes this throw once, after the others are
     * drawn.
     */
    public void render(Matrix4fc view, Matrix4fc projection) {
        render(view, projection, Pass.ALL);
    }

    /** Draws a part of the frame. */
    public void render(Matrix4fc view, Matrix4fc projection, Pass pass) {
        draw("render", view, projection, null, pass.color);
    }

    /**
     * Draws only the depth of solid particles, with their sway and their cut-outs, for a shadow map.
     *
     * @param eye where the player's camera is, so that particles thin out as they do in its picture
     */
    public void renderDepth(Matrix4fc view, Matrix4fc projection, Vector3fc eye) {
        draw("renderDepth", view, projection, eye, Pass.ALL.depth);
    }

    private void draw(String call, Matrix4fc view, Matrix4fc projection, @Nullable Vector3fc eye, Selection selection) {
        long start = System.nanoTime();
        Renderer open = renderer(call);
        system.refresh(trial);
        open.render(view, projection, eye, selection);
        cpuNanos = System.nanoTime() - start;
    }

    /**
     * Compiles an effect and uploads its textures now, so that its first play doesn't stall and its errors come early.
     */
    public void warmUp(Effect effect) {
        renderer("warmUp").warmUp(system.newest(effect));
    }

    /**
     * Sets a uniform of the lighting or the fog: a number, a vector, a matrix or an array of those. The default
     * lighting has {@code sunDirection} (toward the sun), {@code sunColor} and {@code ambientColor}, in linear light.
     */
    public ParticleRenderer uniform(String name, float... values) {
        renderer("uniform").uniforms().set(name, values, values.length);
        return this;
    }

    /** Sets a {@code vec3} of the lighting or the fog. */
    public ParticleRenderer uniform(String name, Vector3fc value) {
        for (int axis = 0; axis < 3; axis++) {
            numbers[axis] = value.get(axis);
        }
        renderer("uniform").uniforms().set(name, numbers, 3);
        return this;
    }

    /** Sets a {@code mat4} of the lighting or the fog. */
    public ParticleRenderer uniform(String name, Matrix4fc value) {
        renderer("uniform").uniforms().set(name, value.get(numbers), 16);
        return this;
    }

    /**
     * Gives a sampler of the lighting or the fog one of the game's textures, such as {@code GL_TEXTURE_2D}, as it is
     * set up.
     */
    public ParticleRenderer texture(String name, int glTarget, int glName) {
        renderer("texture").uniforms().setTexture(name, glTarget, glName);
        return this;
    }

    /**
     * Whether the context has compute shaders and is not a software renderer, so that {@link
     * dev.spindrift.effect.Backend#AUTO} may simulate large emitters on it. Size such effects by this.
     */
    public boolean hasComputeGpu() {
        return renderer.context().computes() && !renderer.context().isSoftware();
    }

    /** What the last call drew. */
    public Statistics statistics() {
        Renderer.Work work = renderer("statistics").work();
        return new Statistics(
                work.draws(), work.particles(), work.particleBytes(), work.bytes(), cpuNanos, renderer.gpuNanos());
    }

    /** Deletes its GL objects. The system plays on, and another renderer can draw it. */
    @Override
    public void close() {
        if (!closed) {
            renderer.context().requireCurrent("close");
            closed = true;
            system.renderers--;
            renderer.close();
        }
    }

    /**
     * Ends its use with no GL call, in place of {@link #close}, when its context has been destroyed. The system plays
     * on, and a renderer in a new context can draw it.
     */
    public void abandon() {
        if (!closed) {
            closed = true;
            system.renderers--;
            renderer.detach();
        }
    }

    private Renderer renderer(String call) {
        if (closed) {
            throw new IllegalStateException(call + ": the renderer is closed; create another");
        }
        system.simulation(call);
        renderer.context().requireCurrent(call);
        return renderer;
    }

    /**
     * What one call drew.
     *
     * @param draws the instanced draws of particles
     * @param particles the particles in them, with any that the vertex shader then skipped
     * @param particleBytes the bytes of particles uploaded
     * @param bytes all the bytes uploaded to buffers: those, the instances' rows, and orders of drawing
     * @param cpuNanos how long the call took
     * @param gpuNanos the GPU's mean time for the calls that it has finished since statistics were last asked for, or
     *     -1 if there are none; the first asking starts the timing
     */
    public record Statistics(int draws, long particles, long particleBytes, long bytes, long cpuNanos, long gpuNanos) {}

    /** The settings of a renderer. */
    public static final class Builder {
        private final ParticleSystem system;
        private @Nullable Glsl lighting;
        private @Nullable Glsl fog;
        private @Nullable Boolean linear;
        private long gpuMemory = 4L << 30;
        private @Nullable Integer accumulateFrom;

        private Builder(ParticleSystem system) {
            this.system = system;
        }

        /**
         * Lights every lit material with {@code vec3 light(vec3 albedo, vec3 position, vec3 normal)}, in linear light.
         */
        public Builder lighting(Glsl glsl) {
            lighting = glsl;
            return this;
        }

        /**
         * Fogs every material with {@code vec4 fog(vec3 position)}: a linear colour and an amount. Additive ones fade
         * out.
         */
        public Builder fog(Glsl glsl) {
            fog = glsl;
            return this;
        }

        /** Whether the target holds linear light or display values. By default sRGB and float targets are linear. */
        public Builder linearTarget(boolean value) {
            linear = value;
            return this;
        }

        /**
         * The most memory for particles that are simulated on the GPU; 4 GiB by default. An effect that needs more is
         * killed, with an error.
         */
        public Builder gpuMemory(long bytes) {
            Checks.require(bytes >= 0, "the GPU memory must be at least 0 bytes, got %d", bytes);
            gpuMemory = bytes;
            return this;
        }

        /**
         * From this many particles on, an additive emitter on the GPU has its tiny ones added up in a compute shader,
         * and not rasterised. By default that is from 500,000, and never on a software renderer.
         */
        public Builder accumulateFrom(int particles) {
            Checks.require(particles >= 0, "accumulateFrom must be at least 0 particles, got %d", particles);
            accumulateFrom = particles;
            return this;
        }

        /** Makes the renderer, for the current context. */
        public ParticleRenderer build() {
            return new ParticleRenderer(this);
        }
    }
}
