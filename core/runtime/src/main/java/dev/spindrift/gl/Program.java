package dev.spindrift.gl;

import static org.lwjgl.opengl.GL33C.GL_COMPILE_STATUS;
import static org.lwjgl.opengl.GL33C.GL_FALSE;
import static org.lwjgl.opengl.GL33C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL33C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL33C.glAttachShader;
import static org.lwjgl.opengl.GL33C.glCompileShader;
import static org.lwjgl.opengl.GL33C.glCreateProgram;
import static org.lwjgl.opengl.GL33C.glCreateShader;
import static org.lwjgl.opengl.GL33C.glDeleteProgram;
import static org.lwjgl.opengl.GL33C.glDeleteShader;
import static org.lwjgl.opengl.GL33C.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL33C.glGetProgrami;
import static org.lwjgl.opengl.GL33C.glGetShaderInfoLog;
import static org.lwjgl.opengl.GL33C.glGetShaderi;
import static org.lwjgl.opengl.GL33C.glGetUniformLocation;
import static org.lwjgl.opengl.GL33C.glLinkProgram;
import static org.lwjgl.opengl.GL33C.glShaderSource;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glUniform2f;
import static org.lwjgl.opengl.GL33C.glUniform3f;
import static org.lwjgl.opengl.GL33C.glUniform3i;
import static org.lwjgl.opengl.GL33C.glUniform4f;
import static org.lwjgl.opengl.GL33C.glUniform4fv;
import static org.lwjgl.opengl.GL33C.glUniform4i;
import static org.lwjgl.opengl.GL33C.glUniformMatrix3fv;
import static org.lwjgl.opengl.GL33C.glUniformMatrix4fv;
import static org.lwjgl.opengl.GL33C.glUseProgram;

import dev.spindrift.shader.GameHooks;
import dev.spindrift.shader.ProgramText;
import dev.spindrift.shader.ShaderText;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.joml.Matrix3fc;
import org.joml.Matrix4fc;
import org.lwjgl.opengl.GL43C;

/** A linked program. Uniforms are set by name while it is in use; one that it doesn't have is passed over. */
public final class Program implements Resource {
    private final int name = glCreateProgram();
    private final Map<String, Integer> locations = new HashMap<>();
    private final Map<String, UniformType> types = new HashMap<>();
    private final float[] matrix = new float[16];
    private final float[] smallMatrix = new float[9];
    private long frame = -1;

    /** Compiles and links it. An error lists the declared names, if it is about one that is not. */
    public Program(ProgramText text, Collection<String> declared) {
        link(text.fragment(), declared, () -> {
            attach(GL_VERTEX_SHADER, text.vertex(), declared);
            attach(GL_FRAGMENT_SHADER, text.fragment(), declared);
        });
    }

    /** The same for a compute shader. */
    public Program(ShaderText compute, Collection<String> declared) {
        link(compute, declared, () -> attach(GL43C.GL_COMPUTE_SHADER, compute, declared));
    }

    private void link(ShaderText last, Collection<String> declared, Runnable attachShaders) {
        try {
            attachShaders.run();
            glLinkProgram(name);
            if (glGetProgrami(name, GL_LINK_STATUS) == GL_FALSE) {
                throw new IllegalArgumentException(
                        "its shaders don't link: " + last.explain(glGetProgramInfoLog(name), declared));
            }
        } catch (IllegalArgumentException e) {
            close();
            throw e;
        }
    }

    private void attach(int stage, ShaderText text, Collection<String> declared) {
        int shader = glCreateShader(stage);
        glAttachShader(name, shader);
        // It lives for as long as the program does.
        glDeleteShader(shader);
        glShaderSource(shader, text.text());
        glCompileShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw new IllegalArgumentException(text.explain(glGetShaderInfoLog(shader), declared));
        }
    }

    /** Uses it, and returns whether that is for the first time in a frame, so that it needs the frame's uniforms. */
    public boolean use(long inFrame) {
        glUseProgram(name);
        boolean first = frame != inFrame;
        frame = inFrame;
        return first;
    }

    /** Runs the compute shader in use for so many items, in groups of a size. All that follows sees what it wrote. */
    public void dispatch(int items, int groupSize) {
        GL43C.glDispatchCompute((items + groupSize - 1) / groupSize, 1, 1);
        GL43C.glMemoryBarrier(GL43C.GL_SHADER_STORAGE_BARRIER_BIT
                | GL43C.GL_BUFFER_UPDATE_BARRIER_BIT
                | GL43C.GL_TEXTURE_FETCH_BARRIER_BIT
                | GL43C.GL_COMMAND_BARRIER_BIT);
    }

    public void set(String uniform, boolean value) {
        set(uniform, value ? 1 : 0);
    }

    public void set(String uniform, int value) {
        glUniform1i(location(uniform), value);
    }

    public void setInts(String uniform, int x, int y, int z) {
        glUniform3i(location(uniform), x, y, z);
    }

    public void setInts(String uniform, int x, int y, int z, int w) {
        glUniform4i(location(uniform), x, y, z, w);
    }

    public void set(String uniform, float x, float y) {
        glUniform2f(location(uniform), x, y);
    }

    public void set(String uniform, float x, float y, float z) {
        glUniform3f(location(uniform), x, y, z);
    }

    public void set(String uniform, float x, float y, float z, float w) {
        glUniform4f(location(uniform), x, y, z, w);
    }

    public void set(String uniform, Matrix4fc value) {
        glUniformMatrix4fv(location(uniform), false, value.get(matrix));
    }

    public void set(String uniform, Matrix3fc value) {
        glUniformMatrix3fv(location(uniform), false, value.get(smallMatrix));
    }

    /** Sets an array of {@code vec4}. */
    public void setVectors(String uniform, float[] values) {
        glUniform4fv(location(uniform), values);
    }

    /** Sets a uniform, or an array, of whatever type of floats, integers or booleans the shader declares. */
    public void setNumbers(String uniform, float[] values) {
        int location = location(uniform);
        if (location < 0) {
            return;
        }
        UniformType type = types.get(uniform);
        if (type == null) {
            type = UniformType.of(name, uniform);
            types.put(uniform, type);
        }
        if (values.length % type.width() != 0) {
            throw new IllegalArgumentException("uniform \"" + uniform.replace(GameHooks.PREFIX, "") + "\" takes "
                    + type.width() + " numbers, got " + values.length);
        }
        type.upload(location, values);
    }

    private int location(String uniform) {
        Integer location = locations.get(uniform);
        if (location == null) {
            location = glGetUniformLocation(name, uniform);
            locations.put(uniform, location);
        }
        return location;
    }

    @Override
    public void close() {
        glDeleteProgram(name);
    }
}
