package dev.spindrift.render;

import dev.spindrift.compile.Drawing;
import dev.spindrift.compile.RowLayout;
import dev.spindrift.effect.Facing;
import dev.spindrift.gl.Geometry;
import dev.spindrift.gl.GraphData;
import dev.spindrift.gl.Program;
import dev.spindrift.gl.Resource;
import dev.spindrift.gl.Shared;
import dev.spindrift.gl.WordBuffer;
import dev.spindrift.material.Hook;
import dev.spindrift.material.Material;
import dev.spindrift.shader.MaterialProgram;
import dev.spindrift.shader.ProgramText;
import dev.spindrift.shader.ShaderText;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The GL objects of one drawing: its programs, geometry, textures and tables. */
final class Brush implements Resource {
    private static final System.Logger LOG = System.getLogger("dev.spindrift");

    final Drawing drawing;

    private final Frame frame;
    private final Shared.Lease lease;
    private final Map<Hook, Coat> coats = new EnumMap<>(Hook.class);
    private final List<MaterialTexture> textures = new ArrayList<>();
    private final GraphData data;
    private final RowLayout rows;
    private final Geometry geometry;
    private @Nullable Program accumulation;
    private boolean triedAccumulation;
    private boolean warned;

    private record Coat(Program program, boolean readsDepth, boolean asksForDepth) {}

    /** All its objects belong to the lease, which the caller closes if this throws. */
    Brush(Drawing drawing, RowLayout rows, Frame frame, Shared.Lease lease) {
        this.drawing = drawing;
        this.frame = frame;
        this.lease = lease;
        Material material = drawing.material();
        for (Hook hook : List.of(Hook.DISTORT, Hook.SHADE)) {
            if (material.hooks().containsKey(hook)) {
                MaterialProgram source = new MaterialProgram(drawing, hook, rows, frame.hooks);
                ProgramText text = source.text();
                Program program = lease.get(Program.class, text.key(), () -> new Program(text, source.declared()));
                coats.put(hook, new Coat(program, source.readsDepth(), source.asksForDepth()));
            }
        }
        material.textures().forEach((name, texture) -> textures.add(new MaterialTexture(name, texture, frame, lease)));
        int vertices = 2 * Math.max(2, drawing.stations());
        geometry = drawing.facing() == Facing.RIBBON
                ? lease.get(Geometry.class, vertices, () -> new Geometry(vertices))
                : lease.get(Geometry.class, drawing.mesh(), () -> new Geometry(drawing.mesh()));
        this.rows = rows;
        data = new GraphData(drawing.code(), frame.units, lease);
    }

    /** Whether a compute shader can stand in for its colour draw. Finding out compiles that shader. */
    boolean accumulates() {
        if (!triedAccumulation) {
            triedAccumulation = true;
            ShaderText text = new MaterialProgram(drawing, Hook.SHADE, rows, frame.hooks).accumulation();
            try {
                accumulation =
                        text == null ? null : lease.get(Program.class, text.text(), () -> new Program(text, List.of()));
            } catch (IllegalArgumentException e) {
                LOG.log(
                        System.Logger.Level.DEBUG,
                        "its hooks need a fragment shader, so the rasteriser draws it: " + e.getMessage());
            }
        }
        return accumulation != null;
    }

    Program useAccumulation() {
        return use(Objects.requireNonNull(accumulation));
    }

    boolean has(Hook hook) {
        return coats.containsKey(hook);
    }

    boolean readsDepth(Hook hook) {
        return Objects.requireNonNull(coats.get(hook)).readsDepth();
    }

    /** Uses the program of a hook, with this drawing's own data, and returns it. */
    Program use(Hook hook) {
        Coat coat = Objects.requireNonNull(coats.get(hook));
        if (coat.asksForDepth() && !frame.target.hasDepth() && !warned) {
            warned = true;
            LOG.log(
                    System.Logger.Level.WARNING,
                    "material \"" + drawing.material().name()
                            + "\" reads the scene's depth, but the target has none; give it a depth buffer");
        }
        return use(coat.program());
    }

    private Program use(Program program) {
        frame.use(program);
        data.bind(program, Unit.TABLES);
        program.set("sd_copies", geometry.copies());
        for (int i = 0; i < textures.size(); i++) {
            textures.get(i).bind(program, frame.units, Unit.MATERIAL + i);
        }
        return program;
    }

    void draw(int instances) {
        geometry.draw(instances);
        frame.draws++;
        frame.particlesDrawn += instances;
    }

    Geometry geometry() {
        return geometry;
    }

    /** Draws by a command that the GPU has written. */
    void draw(WordBuffer command) {
        geometry.draw(command, frame.state.storage());
        frame.draws++;
    }

    @Override
    public void close() {
        lease.close();
    }
}
