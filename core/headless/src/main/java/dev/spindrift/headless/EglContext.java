package dev.spindrift.headless;

import static org.lwjgl.system.MemoryUtil.NULL;

import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.Map;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL10;
import org.lwjgl.egl.EGL12;
import org.lwjgl.egl.EGL14;
import org.lwjgl.egl.EGL15;
import org.lwjgl.egl.EXTPlatformBase;
import org.lwjgl.egl.EXTPlatformDevice;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** A context with no surface on an EGL device, which needs no display server. */
final class EglContext implements NativeContext {
    private static final int MAX_DEVICES = 32;

    /** Live contexts by display. EGL counts no references: terminating a display would end all of them. */
    private static final Map<Long, Integer> USERS = new HashMap<>();

    private final long display;
    private final long context;

    private EglContext(long display, long context) {
        this.display = display;
        this.context = context;
        USERS.merge(display, 1, Integer::sum);
    }

    /** Opens a context on the first device that gives one. */
    static synchronized EglContext open() {
        long[] devices = devices();
        for (long device : devices) {
            long display = EXTPlatformBase.eglGetPlatformDisplayEXT(
                    EXTPlatformDevice.EGL_PLATFORM_DEVICE_EXT, device, (IntBuffer) null);
            if (display == NULL || !EGL10.eglInitialize(display, new int[1], new int[1])) {
                continue;
            }
            long context = createContext(display);
            if (context != NULL) {
                loadOpenGlThroughEgl();
                return new EglContext(display, context);
            }
            terminateIfUnused(display);
        }
        throw new IllegalStateException("none of " + devices.length + " EGL devices offers it");
    }

    @Override
    public void makeCurrent() {
        EGL12.eglBindAPI(EGL14.EGL_OPENGL_API);
        if (!EGL10.eglMakeCurrent(display, NULL, NULL, context)) {
            throw new IllegalStateException(
                    "the headless context is not available on thread \"%s\" (EGL error 0x%X); use one thread only"
                            .formatted(Thread.currentThread().getName(), EGL10.eglGetError()));
        }
    }

    @Override
    public boolean isCurrent() {
        return EGL14.eglGetCurrentContext() == context;
    }

    @Override
    public void destroy() {
        if (isCurrent()) {
            EGL10.eglMakeCurrent(display, NULL, NULL, NULL);
        }
        EGL10.eglDestroyContext(display, context);
        synchronized (EglContext.class) {
            USERS.merge(display, -1, Integer::sum);
            terminateIfUnused(display);
            // Without this NVIDIA's driver crashes in System.exit, and done any sooner it breaks the other contexts.
            if (USERS.values().stream().allMatch(contexts -> contexts == 0) && EGL14.eglGetCurrentContext() == NULL) {
                EGL12.eglReleaseThread();
            }
        }
    }

    private static long[] devices() {
        // LWJGL's binding takes this for a display extension, and so cannot call it before there is a display.
        long queryDevices = EGL10.eglGetProcAddress("eglQueryDevicesEXT");
        if (queryDevices == NULL) {
            throw new IllegalStateException("EGL cannot list its devices");
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer found = stack.mallocPointer(MAX_DEVICES);
            IntBuffer count = stack.callocInt(1);
            JNI.callPPI(MAX_DEVICES, found.address(), MemoryUtil.memAddress(count), queryDevices);
            long[] devices = new long[count.get(0)];
            found.get(devices);
            return devices;
        }
    }

    private static long createContext(long display) {
        int[] wanted = {
            EGL10.EGL_SURFACE_TYPE,
            EGL10.EGL_PBUFFER_BIT,
            EGL12.EGL_RENDERABLE_TYPE,
            EGL14.EGL_OPENGL_BIT,
            EGL10.EGL_NONE
        };
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer config = stack.callocPointer(1);
            int[] count = new int[1];
            EGL10.eglChooseConfig(display, wanted, config, count);
            if (count[0] == 0 || !EGL12.eglBindAPI(EGL14.EGL_OPENGL_API)) {
                return NULL;
            }
            for (Version version : VERSIONS) {
                int[] attributes = {
                    EGL15.EGL_CONTEXT_MAJOR_VERSION,
                    version.major(),
                    EGL15.EGL_CONTEXT_MINOR_VERSION,
                    version.minor(),
                    EGL15.EGL_CONTEXT_OPENGL_PROFILE_MASK,
                    EGL15.EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                    EGL10.EGL_NONE
                };
                long context = EGL10.eglCreateContext(display, config.get(0), NULL, attributes);
                if (context != NULL) {
                    return context;
                }
            }
            return NULL;
        }
    }

    /** Left to itself, LWJGL would load OpenGL through GLX, which a server need not have. */
    private static void loadOpenGlThroughEgl() {
        Configuration.OPENGL_EXPLICIT_INIT.set(true);
        if (GL.getFunctionProvider() == null) {
            GL.create(EGL.getFunctionProvider());
        }
    }

    private static void terminateIfUnused(long display) {
        if (USERS.getOrDefault(display, 0) == 0) {
            EGL10.eglTerminate(display);
        }
    }
}
