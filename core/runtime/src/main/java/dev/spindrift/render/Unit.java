package dev.spindrift.render;

import dev.spindrift.material.Material;

/** Which texture unit holds what. */
final class Unit {
    static final int PARTICLES = 0;
    static final int ROWS = 1;
    static final int TABLES = 2;
    static final int ORDER = 3;
    static final int SCENE_COLOR = 4;
    static final int SCENE_DEPTH = 5;
    static final int MATERIAL = 6;
    static final int GAME = MATERIAL + Material.MAX_TEXTURES;

    private Unit() {}
}
