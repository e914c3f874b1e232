package dev.spindrift.demo.tweak;

import dev.spindrift.asset.Mesh;
import dev.spindrift.asset.Meshes;
import java.util.List;

/** The meshes that can be named. */
enum StockMesh {
    BLADE("Meshes.blade(4)"),
    BOX("Meshes.box()"),
    CYLINDER("Meshes.cylinder(48)"),
    GRID("Meshes.grid(64, 64)"),
    QUAD("Mesh.QUAD"),
    ROCK("Meshes.rock(1)"),
    SPHERE("Meshes.sphere(48)");

    final String java;

    StockMesh(String java) {
        this.java = java;
    }

    static StockMesh named(String what, String typed) {
        return Names.find(what, "mesh", typed, List.of(values()), Names::spelling);
    }

    Mesh make() {
        return switch (this) {
            case BLADE -> Meshes.blade(4);
            case BOX -> Meshes.box();
            case CYLINDER -> Meshes.cylinder(48);
            case GRID -> Meshes.grid(64, 64);
            case QUAD -> Mesh.QUAD;
            case ROCK -> Meshes.rock(1);
            case SPHERE -> Meshes.sphere(48);
        };
    }
}
