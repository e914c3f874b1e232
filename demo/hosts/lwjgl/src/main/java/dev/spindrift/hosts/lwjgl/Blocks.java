package dev.spindrift.hosts.lwjgl;

import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_FALSE;
import static org.lwjgl.opengl.GL33C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL33C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL33C.glAttachShader;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glClearColor;
import static org.lwjgl.opengl.GL33C.glCompileShader;
import static org.lwjgl.opengl.GL33C.glCreateProgram;
import static org.lwjgl.opengl.GL33C.glCreateShader;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL33C.glGetProgrami;
import static org.lwjgl.opengl.GL33C.glGetUniformLocation;
import static org.lwjgl.opengl.GL33C.glLinkProgram;
import static org.lwjgl.opengl.GL33C.glShaderSource;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glUniform3f;
import static org.lwjgl.opengl.GL33C.glUniformMatrix4fv;
import static org.lwjgl.opengl.GL33C.glUseProgram;

import dev.spindrift.asset.Resources;
import dev.spindrift.hosts.Arena;
import dev.spindrift.hosts.Screen;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The game's own renderer. It binds its program and its vertex array once, and trusts them to stay bound. */
final class Blocks {
    private static final List<Arena.Block> BAR = List.of(new Arena.Block(
            new Vector3f(Screen.BAR_X + Screen.BAR_WIDTH / 2f, Screen.BAR_Y + Screen.BAR_HEIGHT / 2f, 0),
            new Vector3f(Screen.BAR_WIDTH, Screen.BAR_HEIGHT, 1),
            Screen.BAR_COLOR));
    private static final Matrix4fc PIXELS = new Matrix4f().ortho2D(0, Screen.WIDTH, 0, Screen.HEIGHT);
    private static final Vector3fc HEAD_ON = new Vector3f(0, 0, -1);

    private final int program = glCreateProgram();
    private final float[] matrix = new float[16];

    Blocks() {
        attach(GL_VERTEX_SHADER, "block.vert.glsl");
        attach(GL_FRAGMENT_SHADER, "block.frag.glsl");
        glLinkProgram(program);
        if (glGetProgrami(program, GL_LINK_STATUS) == GL_FALSE) {
            throw new IllegalStateException("the blocks' shaders don't link: " + glGetProgramInfoLog(program));
        }
        glUseProgram(program);
        glBindVertexArray(glGenVertexArrays());
    }

    private void attach(int stage, String file) {
        int shader = glCreateShader(stage);
        glShaderSource(shader, Resources.of(Blocks.class).glsl(file).text());
        glCompileShader(shader);
        glAttachShader(program, shader);
    }

    void clear(int rgb) {
        glClearColor((rgb >> 16) / 255f, (rgb >> 8 & 255) / 255f, (rgb & 255) / 255f, 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }

    void draw(List<Arena.Block> blocks, Matrix4fc toClip) {
        draw(blocks, toClip, Arena.SUNLIGHT);
    }

    private void draw(List<Arena.Block> blocks, Matrix4fc toClip, Vector3fc light) {
        glUniformMatrix4fv(glGetUniformLocation(program, "toClip"), false, toClip.get(matrix));
        set("light", light);
        for (Arena.Block block : blocks) {
            set("center", block.center());
            set("size", block.size());
            glUniform1i(glGetUniformLocation(program, "rgb"), block.rgb());
            glDrawArrays(GL_TRIANGLES, 0, 36);
        }
    }

    void drawBar() {
        glClear(GL_DEPTH_BUFFER_BIT);
        draw(BAR, PIXELS, HEAD_ON);
    }

    private void set(String name, Vector3fc value) {
        glUniform3f(glGetUniformLocation(program, name), value.x(), value.y(), value.z());
    }
}
