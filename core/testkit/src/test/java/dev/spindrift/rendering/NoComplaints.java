package dev.spindrift.rendering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.GL_DONT_CARE;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glGetError;

import dev.spindrift.headless.HeadlessContext;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.KHRDebug;
import org.lwjgl.system.MemoryUtil;

/** Fails a test that leaves a GL error, or of whose calls the driver's debug output complains. */
final class NoComplaints implements BeforeEachCallback, AfterEachCallback {
    private static final int[] COMPLAINTS = {
        KHRDebug.GL_DEBUG_TYPE_ERROR,
        KHRDebug.GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR,
        KHRDebug.GL_DEBUG_TYPE_DEPRECATED_BEHAVIOR,
        KHRDebug.GL_DEBUG_TYPE_PORTABILITY
    };

    @Override
    public void beforeEach(ExtensionContext test) {
        HeadlessContext.shared();
        if (GL.getCapabilities().GL_KHR_debug) {
            glEnable(KHRDebug.GL_DEBUG_OUTPUT);
            glEnable(KHRDebug.GL_DEBUG_OUTPUT_SYNCHRONOUS);
            KHRDebug.glDebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DONT_CARE, (int[]) null, false);
            for (int type : COMPLAINTS) {
                KHRDebug.glDebugMessageControl(KHRDebug.GL_DEBUG_SOURCE_API, type, GL_DONT_CARE, (int[]) null, true);
            }
        }
    }

    @Override
    public void afterEach(ExtensionContext test) {
        int error = glGetError();
        assertThat(take()).as("the driver's complaints").isEmpty();
        assertThat(error).as("the GL error").isZero();
    }

    /** Empties the driver's log. */
    static List<String> take() {
        List<String> messages = new ArrayList<>();
        ByteBuffer text = ByteBuffer.allocateDirect(1 << 16);
        int[] length = new int[1];
        while (GL.getCapabilities().GL_KHR_debug
                && KHRDebug.glGetDebugMessageLog(1, null, null, null, null, length, text) > 0) {
            messages.add(MemoryUtil.memUTF8(text, length[0] - 1));
        }
        return messages;
    }
}
