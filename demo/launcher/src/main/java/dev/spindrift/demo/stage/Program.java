package dev.spindrift.demo.stage;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import org.lwjgl.opengl.GL33C;

/** A linked pair of this package's shaders. Uniforms are set by name, on the program in use. */
public final class Program implements AutoCloseable {
    private static final Pattern INCLUDE = Pattern.compile("#include \"(.+)\"");

    private final int name = GL33C.glCreateProgram();
    private final Map<String, Integer> locations = new HashMap<>();
    private final float[] matrix = new float[16];

    /** Links {@code vertex.vert.glsl} and {@code fragment.frag.glsl}. */
    public Program(String vertex, String fragment) {
        attach(GL33C.GL_VERTEX_SHADER, vertex + ".vert.glsl");
        attach(GL33C.GL_FRAGMENT_SHADER, fragment + ".frag.glsl");
        GL33C.glLinkProgram(name);
        if (GL33C.glGetProgrami(name, GL33C.GL_LINK_STATUS) == GL33C.GL_FALSE) {
            throw new IllegalStateException(
                    "shader " + fragment + " does not link: " + GL33C.glGetProgramInfoLog(name));
        }
    }

    /** Makes it the program in use. */
    public Program use() {
        GL33C.glUseProgram(name);
        return this;
    }

    Program set(String uniform, int value) {
        GL33C.glUniform1i(location(uniform), value);
        return this;
    }

    Program set(String uniform, float value) {
        GL33C.glUniform1f(location(uniform), value);
        return this;
    }

    /** Sets a vec2. */
    public Program set(String uniform, float x, float y) {
        GL33C.glUniform2f(location(uniform), x, y);
        return this;
    }

    Program set(String uniform, Vector3fc value) {
        GL33C.glUniform3f(location(uniform), value.x(), value.y(), value.z());
        return this;
    }

    Program set(String uniform, Matrix4fc value) {
        GL33C.glUniformMatrix4fv(location(uniform), false, value.get(matrix));
        return this;
    }

    /** Sets an array of vec3. */
    Program set(String uniform, float[] triples) {
        GL33C.glUniform3fv(location(uniform), triples);
        return this;
    }

    /** Binds a 2D texture to a unit, and points a sampler at it. */
    public Program texture(String sampler, int unit, int texture) {
        GL33C.glActiveTexture(GL33C.GL_TEXTURE0 + unit);
        GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, texture);
        return set(sampler, unit);
    }

    @Override
    public void close() {
        GL33C.glDeleteProgram(name);
    }

    private int location(String uniform) {
        Integer known = locations.get(uniform);
        if (known == null) {
            known = GL33C.glGetUniformLocation(name, uniform);
            locations.put(uniform, known);
        }
        return known;
    }

    private void attach(int type, String file) {
        int shader = GL33C.glCreateShader(type);
        GL33C.glShaderSource(shader, source(file));
        GL33C.glCompileShader(shader);
        if (GL33C.glGetShaderi(shader, GL33C.GL_COMPILE_STATUS) == GL33C.GL_FALSE) {
            throw new IllegalStateException(file + " does not compile: " + GL33C.glGetShaderInfoLog(shader));
        }
        GL33C.glAttachShader(name, shader);
        GL33C.glDeleteShader(shader);
    }

    private static String source(String file) {
        try (InputStream in = Objects.requireNonNull(Program.class.getResourceAsStream(file), file)) {
            String text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
            return INCLUDE.matcher(text).replaceAll(include -> Matcher.quoteReplacement(source(include.group(1))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
