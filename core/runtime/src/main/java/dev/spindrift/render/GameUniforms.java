package dev.spindrift.render;

import dev.spindrift.check.Checks;
import dev.spindrift.gl.Program;
import dev.spindrift.gl.TextureUnits;
import dev.spindrift.shader.GameHooks;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The values and textures that the game has set for its lighting and fog. */
public final class GameUniforms {
    /** A fragment shader has 16 units, and the renderer and a material need the rest. */
    private static final int MAX_TEXTURES = 5;

    private final GameHooks hooks;
    private final Map<String, Setting> byName = new HashMap<>();
    private final List<Setting> settings = new ArrayList<>();
    private int textures;

    private static final class Setting {
        final String uniform;
        float[] values = new float[0];
        int unit = -1;
        int target;
        int texture;

        Setting(String uniform) {
            this.uniform = uniform;
        }
    }

    GameUniforms(GameHooks hooks) {
        this.hooks = hooks;
        // One that is left on unit 0 would meet a sampler of another type there, and GL would refuse the draw.
        hooks.samplers().forEach(name -> setTexture(name, TextureUnits.PLAIN, 0));
    }

    public void set(String name, float[] values, int count) {
        if (count == 0) {
            throw new IllegalArgumentException("uniform \"" + name + "\" needs at least 1 number");
        }
        for (int i = 0; i < count; i++) {
            Checks.finite(name, values[i]);
        }
        Setting setting = setting(name);
        if (setting.values.length != count) {
            setting.values = new float[count];
        }
        System.arraycopy(values, 0, setting.values, 0, count);
    }

    public void setTexture(String name, int target, int texture) {
        TextureUnits.checkedTarget(target);
        Setting known = byName.get(name);
        if ((known == null || known.unit < 0) && textures == MAX_TEXTURES) {
            throw new IllegalArgumentException(
                    "texture \"" + name + "\": lighting and fog may have " + MAX_TEXTURES + " textures in all");
        }
        Setting setting = setting(name);
        setting.unit = setting.unit < 0 ? Unit.GAME + textures++ : setting.unit;
        setting.target = target;
        setting.texture = texture;
    }

    private Setting setting(String name) {
        Setting setting = byName.get(name);
        if (setting == null) {
            setting = new Setting(hooks.uniform(name));
            byName.put(name, setting);
            settings.add(setting);
        }
        return setting;
    }

    void bindTextures(TextureUnits units) {
        for (int i = 0; i < settings.size(); i++) {
            Setting setting = settings.get(i);
            if (setting.unit >= 0) {
                units.bind(setting.unit, setting.target, setting.texture, 0);
            }
        }
    }

    void apply(Program program) {
        for (int i = 0; i < settings.size(); i++) {
            Setting setting = settings.get(i);
            if (setting.unit >= 0) {
                program.set(setting.uniform, setting.unit);
            } else {
                program.setNumbers(setting.uniform, setting.values);
            }
        }
    }
}
