package dev.spindrift.gl;

import static org.lwjgl.opengl.GL33C.GL_ACTIVE_TEXTURE;
import static org.lwjgl.opengl.GL33C.GL_SAMPLER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D_ARRAY;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_3D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BINDING_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BINDING_2D_ARRAY;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BINDING_3D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BINDING_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BINDING_CUBE_MAP;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_CUBE_MAP;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindSampler;
import static org.lwjgl.opengl.GL33C.glBindTexture;

import java.util.Arrays;

/** Binds textures and samplers, noting what the host had in each place the first time that we take it. */
public final class TextureUnits {
    /** Enough for the renderer's own, a material's and the game's. */
    public static final int COUNT = 20;

    /** The target of an ordinary picture. */
    public static final int PLAIN = GL_TEXTURE_2D;

    private static final int[] TARGETS = {
        GL_TEXTURE_2D, GL_TEXTURE_BUFFER, GL_TEXTURE_2D_ARRAY, GL_TEXTURE_3D, GL_TEXTURE_CUBE_MAP
    };
    private static final int[] QUERIES = {
        GL_TEXTURE_BINDING_2D,
        GL_TEXTURE_BINDING_BUFFER,
        GL_TEXTURE_BINDING_2D_ARRAY,
        GL_TEXTURE_BINDING_3D,
        GL_TEXTURE_BINDING_CUBE_MAP
    };
    private static final int UNTOUCHED = -1;

    private final int[][] textures = new int[COUNT][TARGETS.length];
    private final int[] samplers = new int[COUNT];
    private int active;

    TextureUnits() {}

    /** Refuses a target that we can't restore. */
    public static int checkedTarget(int target) {
        indexOf(target);
        return target;
    }

    /** Binds a texture, and leaves its unit active. Sampler 0 leaves the sampling to the texture's own settings. */
    public void bind(int unit, int target, int texture, int sampler) {
        int kind = indexOf(target);
        glActiveTexture(GL_TEXTURE0 + unit);
        if (textures[unit][kind] == UNTOUCHED) {
            textures[unit][kind] = Ask.integer(QUERIES[kind]);
        }
        glBindTexture(target, texture);
        if (target != GL_TEXTURE_BUFFER) {
            samplers[unit] = samplers[unit] == UNTOUCHED ? Ask.integer(GL_SAMPLER_BINDING) : samplers[unit];
            glBindSampler(unit, sampler);
        }
    }

    void save() {
        active = Ask.integer(GL_ACTIVE_TEXTURE);
        Arrays.fill(samplers, UNTOUCHED);
        for (int[] unit : textures) {
            Arrays.fill(unit, UNTOUCHED);
        }
    }

    void restore() {
        for (int unit = 0; unit < COUNT; unit++) {
            for (int kind = 0; kind < TARGETS.length; kind++) {
                if (textures[unit][kind] != UNTOUCHED) {
                    glActiveTexture(GL_TEXTURE0 + unit);
                    glBindTexture(TARGETS[kind], textures[unit][kind]);
                }
            }
            if (samplers[unit] != UNTOUCHED) {
                glBindSampler(unit, samplers[unit]);
            }
        }
        glActiveTexture(active);
    }

    private static int indexOf(int target) {
        for (int i = 0; i < TARGETS.length; i++) {
            if (TARGETS[i] == target) {
                return i;
            }
        }
        throw new IllegalArgumentException(
                "a texture's target must be GL_TEXTURE_2D, _2D_ARRAY, _3D, _CUBE_MAP or _BUFFER, got 0x"
                        + Integer.toHexString(target));
    }
}
