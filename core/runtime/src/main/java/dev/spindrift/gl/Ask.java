package dev.spindrift.gl;

import static org.lwjgl.opengl.GL33C.nglGetInteger64i_v;
import static org.lwjgl.opengl.GL33C.nglGetIntegeri_v;
import static org.lwjgl.opengl.GL33C.nglGetIntegerv;

import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** Reads one number of GL's state. LWJGL's own calls for that make a buffer object each time. */
final class Ask {
    private Ask() {}

    static int integer(int name) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long answer = stack.ncalloc(Integer.BYTES, 1, Integer.BYTES);
            nglGetIntegerv(name, answer);
            return MemoryUtil.memGetInt(answer);
        }
    }

    static int integer(int name, int index) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long answer = stack.ncalloc(Integer.BYTES, 1, Integer.BYTES);
            nglGetIntegeri_v(name, index, answer);
            return MemoryUtil.memGetInt(answer);
        }
    }

    static long large(int name, int index) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long answer = stack.ncalloc(Long.BYTES, 1, Long.BYTES);
            nglGetInteger64i_v(name, index, answer);
            return MemoryUtil.memGetLong(answer);
        }
    }
}
