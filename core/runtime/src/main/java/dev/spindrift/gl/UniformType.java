package dev.spindrift.gl;

import static org.lwjgl.opengl.GL33C.GL_BOOL;
import static org.lwjgl.opengl.GL33C.GL_BOOL_VEC2;
import static org.lwjgl.opengl.GL33C.GL_BOOL_VEC3;
import static org.lwjgl.opengl.GL33C.GL_BOOL_VEC4;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_FLOAT_MAT2;
import static org.lwjgl.opengl.GL33C.GL_FLOAT_MAT3;
import static org.lwjgl.opengl.GL33C.GL_FLOAT_MAT4;
import static org.lwjgl.opengl.GL33C.GL_FLOAT_VEC2;
import static org.lwjgl.opengl.GL33C.GL_FLOAT_VEC3;
import static org.lwjgl.opengl.GL33C.GL_FLOAT_VEC4;
import static org.lwjgl.opengl.GL33C.GL_INT;
import static org.lwjgl.opengl.GL33C.GL_INT_VEC2;
import static org.lwjgl.opengl.GL33C.GL_INT_VEC3;
import static org.lwjgl.opengl.GL33C.GL_INT_VEC4;
import static org.lwjgl.opengl.GL33C.GL_UNIFORM_TYPE;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT_VEC2;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT_VEC3;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT_VEC4;
import static org.lwjgl.opengl.GL33C.glGetActiveUniformsi;
import static org.lwjgl.opengl.GL33C.glGetUniformIndices;
import static org.lwjgl.opengl.GL33C.glUniform1fv;
import static org.lwjgl.opengl.GL33C.glUniform2fv;
import static org.lwjgl.opengl.GL33C.glUniform3fv;
import static org.lwjgl.opengl.GL33C.glUniform4fv;
import static org.lwjgl.opengl.GL33C.glUniformMatrix2fv;
import static org.lwjgl.opengl.GL33C.glUniformMatrix3fv;
import static org.lwjgl.opengl.GL33C.glUniformMatrix4fv;
import static org.lwjgl.opengl.GL33C.nglUniform1iv;
import static org.lwjgl.opengl.GL33C.nglUniform1uiv;
import static org.lwjgl.opengl.GL33C.nglUniform2iv;
import static org.lwjgl.opengl.GL33C.nglUniform2uiv;
import static org.lwjgl.opengl.GL33C.nglUniform3iv;
import static org.lwjgl.opengl.GL33C.nglUniform3uiv;
import static org.lwjgl.opengl.GL33C.nglUniform4iv;
import static org.lwjgl.opengl.GL33C.nglUniform4uiv;

import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** The type of one of the game's uniforms, as GL names it. */
record UniformType(int glType) {
    static UniformType of(int program, String uniform) {
        int index = glGetUniformIndices(program, uniform.replaceAll("\\[\\d+]$", "[0]"));
        return new UniformType(glGetActiveUniformsi(program, index, GL_UNIFORM_TYPE));
    }

    int width() {
        return switch (glType) {
            case GL_FLOAT_VEC2, GL_INT_VEC2, GL_UNSIGNED_INT_VEC2, GL_BOOL_VEC2 -> 2;
            case GL_FLOAT_VEC3, GL_INT_VEC3, GL_UNSIGNED_INT_VEC3, GL_BOOL_VEC3 -> 3;
            case GL_FLOAT_VEC4, GL_INT_VEC4, GL_UNSIGNED_INT_VEC4, GL_BOOL_VEC4, GL_FLOAT_MAT2 -> 4;
            case GL_FLOAT_MAT3 -> 9;
            case GL_FLOAT_MAT4 -> 16;
            default -> 1;
        };
    }

    void upload(int location, float[] values) {
        switch (glType) {
            case GL_FLOAT, GL_BOOL -> glUniform1fv(location, values);
            case GL_FLOAT_VEC2, GL_BOOL_VEC2 -> glUniform2fv(location, values);
            case GL_FLOAT_VEC3, GL_BOOL_VEC3 -> glUniform3fv(location, values);
            case GL_FLOAT_VEC4, GL_BOOL_VEC4 -> glUniform4fv(location, values);
            case GL_FLOAT_MAT2 -> glUniformMatrix2fv(location, false, values);
            case GL_FLOAT_MAT3 -> glUniformMatrix3fv(location, false, values);
            case GL_FLOAT_MAT4 -> glUniformMatrix4fv(location, false, values);
            default -> uploadIntegers(location, values);
        }
    }

    private void uploadIntegers(int location, float[] values) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long integers = stack.nmalloc(Integer.BYTES, values.length * Integer.BYTES);
            for (int i = 0; i < values.length; i++) {
                MemoryUtil.memPutInt(integers + (long) i * Integer.BYTES, (int) values[i]);
            }
            int count = values.length / width();
            switch (glType) {
                case GL_INT -> nglUniform1iv(location, count, integers);
                case GL_INT_VEC2 -> nglUniform2iv(location, count, integers);
                case GL_INT_VEC3 -> nglUniform3iv(location, count, integers);
                case GL_INT_VEC4 -> nglUniform4iv(location, count, integers);
                case GL_UNSIGNED_INT -> nglUniform1uiv(location, count, integers);
                case GL_UNSIGNED_INT_VEC2 -> nglUniform2uiv(location, count, integers);
                case GL_UNSIGNED_INT_VEC3 -> nglUniform3uiv(location, count, integers);
                case GL_UNSIGNED_INT_VEC4 -> nglUniform4uiv(location, count, integers);
                default ->
                    throw new IllegalArgumentException("a uniform of GL type 0x" + Integer.toHexString(glType)
                            + " can't be set from numbers; use a number, a vector or a square matrix");
            }
        }
    }
}
