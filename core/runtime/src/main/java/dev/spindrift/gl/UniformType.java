package dev.spindrift.gl;

import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_FLOAT_MAT3;
import static org.lwjgl.opengl.GL33C.GL_FLOAT_MAT4;
import static org.lwjgl.opengl.GL33C.GL_FLOAT_VEC2;
import static org.lwjgl.opengl.GL33C.GL_FLOAT_VEC3;
import static org.lwjgl.opengl.GL33C.GL_FLOAT_VEC4;
import static org.lwjgl.opengl.GL33C.GL_UNIFORM_TYPE;
import static org.lwjgl.opengl.GL33C.glGetActiveUniformsi;
import static org.lwjgl.opengl.GL33C.glGetUniformIndices;
import static org.lwjgl.opengl.GL33C.glUniform1fv;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glUniform2fv;
import static org.lwjgl.opengl.GL33C.glUniform3fv;
import static org.lwjgl.opengl.GL33C.glUniform4fv;
import static org.lwjgl.opengl.GL33C.glUniformMatrix3fv;
import static org.lwjgl.opengl.GL33C.glUniformMatrix4fv;

/** The type of one of the game's uniforms, as GL names it. */
record UniformType(int glType) {
    static UniformType of(int program, String uniform) {
        int index = glGetUniformIndices(program, uniform.replaceAll("\\[\\d+]$", "[0]"));
        return new UniformType(glGetActiveUniformsi(program, index, GL_UNIFORM_TYPE));
    }

    int width() {
        return switch (glType) {
            case GL_FLOAT_VEC2 -> 2;
            case GL_FLOAT_VEC3 -> 3;
            case GL_FLOAT_VEC4 -> 4;
            case GL_FLOAT_MAT3 -> 9;
            case GL_FLOAT_MAT4 -> 16;
            default -> 1;
        };
    }

    void upload(int location, float[] values) {
        switch (glType) {
            case GL_FLOAT -> glUniform1fv(location, values);
            case GL_FLOAT_VEC2 -> glUniform2fv(location, values);
            case GL_FLOAT_VEC3 -> glUniform3fv(location, values);
            case GL_FLOAT_VEC4 -> glUniform4fv(location, values);
            case GL_FLOAT_MAT3 -> glUniformMatrix3fv(location, false, values);
            case GL_FLOAT_MAT4 -> glUniformMatrix4fv(location, false, values);
            default -> glUniform1i(location, (int) values[0]);
        }
    }
}
