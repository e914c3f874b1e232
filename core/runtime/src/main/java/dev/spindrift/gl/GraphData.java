package dev.spindrift.gl;

import dev.spindrift.compile.GlslWriter;
import dev.spindrift.graph.Table;
import java.util.List;

/** The constants and tables that a graph's GLSL reads. */
public final class GraphData {
    private final float[] constants;
    private final WordBuffer tables;

    public GraphData(GlslWriter.Code code, TextureUnits units, Shared.Lease lease) {
        constants = new float[4 * code.constantVectors()];
        for (int i = 0; i < code.constants().size(); i++) {
            constants[i] = code.constants().get(i);
        }
        tables = lease.get(WordBuffer.class, code.tables(), () -> upload(code.tables(), units));
    }

    private static WordBuffer upload(List<Table> all, TextureUnits units) {
        float[] words =
                new float[Math.max(1, all.stream().mapToInt(Table::length).sum())];
        int at = 0;
        for (Table table : all) {
            for (int i = 0; i < table.length(); i++) {
                words[at++] = table.at(i);
            }
        }
        WordBuffer buffer = new WordBuffer(units, WordBuffer.Texel.FLOAT, false);
        buffer.set(words);
        return buffer;
    }

    /** Gives them to the program in use, with the tables on a texture unit. */
    public void bind(Program program, int unit) {
        program.setVectors("sd_constants", constants);
        program.set("sd_tables", unit);
        tables.bind(unit);
    }
}
