package dev.spindrift.enduring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.spindrift.ParticleRenderer;
import dev.spindrift.ParticleSystem;
import dev.spindrift.effect.Effect;
import dev.spindrift.headless.Framebuffer;
import dev.spindrift.headless.HeadlessContext;
import java.nio.IntBuffer;
import java.util.Map;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL10;
import org.lwjgl.egl.EGL12;
import org.lwjgl.egl.EGL14;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.JNI;

/** Each case has a JVM of its own, since a call to a missing context would crash it. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "the contexts are made and released through EGL")
class ContextsTest {
    private static final String NO_CONTEXT = "no OpenGL context is current on this thread";

    @ParameterizedTest
    @ValueSource(strings = {"2.1", "3.1"})
    void tooOldAContextIsRefusedWithItsVersion(String version) throws Exception {
        assertThat(ChildJvm.run(Old.class, Map.of("MESA_GL_VERSION_OVERRIDE", version)))
                .contains("Spindrift needs OpenGL 3.3 or later, got " + version);
    }

    @Test
    void aContextThatWasNeverMadeOrWasReleasedIsRefusedAndOneThatComesBackDraws() throws Exception {
        assertThat(ChildJvm.run(Missing.class, Map.of())).contains("drew 5");
    }

    static final class Old {
        private static final int MESA_SURFACELESS = 0x31DD;

        public static void main(String[] arguments) {
            // LWJGL's binding refuses the null display that this platform takes.
            long display = JNI.callPPP(MESA_SURFACELESS, 0L, 0L, EGL.getCapabilities().eglGetPlatformDisplayEXT);
            EGL10.eglInitialize(display, new int[1], new int[1]);
            EGL12.eglBindAPI(EGL14.EGL_OPENGL_API);
            PointerBuffer config = PointerBuffer.allocateDirect(1);
            int[] wanted = {EGL10.EGL_SURFACE_TYPE, EGL10.EGL_PBUFFER_BIT, EGL10.EGL_NONE};
            EGL10.eglChooseConfig(display, wanted, config, new int[1]);
            EGL10.eglMakeCurrent(display, 0, 0, EGL10.eglCreateContext(display, config.get(0), 0, (IntBuffer) null));
            Configuration.OPENGL_EXPLICIT_INIT.set(true);
            GL.create(EGL.getFunctionProvider());
            GL.createCapabilities();
            try {
                ParticleRenderer.create(Dots.system());
            } catch (IllegalStateException e) {
                System.out.println(e.getMessage());
            }
        }
    }

    static final class Missing {
        public static void main(String[] arguments) {
            ParticleSystem system = Dots.system();
            Effect effect = Dots.effect(Dots.burst(5));
            Matrix4f camera = new Matrix4f();
            assertRefused(() -> ParticleRenderer.create(system), NO_CONTEXT);

            HeadlessContext context = HeadlessContext.shared();
            Framebuffer.builder(8, 8).build().bind();
            ParticleRenderer renderer = ParticleRenderer.create(system);
            system.play(effect);
            system.update(0.01f);
            EGL10.eglMakeCurrent(EGL10.eglGetCurrentDisplay(), 0, 0, 0);
            assertRefused(() -> renderer.render(camera, camera), NO_CONTEXT);
            assertRefused(() -> renderer.warmUp(effect), NO_CONTEXT);
            assertRefused(renderer::statistics, NO_CONTEXT);
            assertRefused(renderer::close, NO_CONTEXT);
            assertRefused(() -> ParticleRenderer.create(system), NO_CONTEXT);

            context.makeCurrent();
            renderer.render(camera, camera);
            System.out.println("drew " + renderer.statistics().particles());
            renderer.close();
            assertRefused(() -> renderer.uniform("sunColor", 1, 1, 1), "the renderer is closed");
        }

        private static void assertRefused(Runnable call, String message) {
            assertThatIllegalStateException().isThrownBy(call::run).withMessageContaining(message);
        }
    }
}
