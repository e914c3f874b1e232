package dev.spindrift.shader;

import dev.spindrift.asset.Glsl;
import dev.spindrift.check.Checks;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The game's lighting and fog. Their names get a prefix, so that they can't clash with any plugin's. */
public final class GameHooks {
    /** What the names that the hooks declare start with in a program. */
    public static final String PREFIX = "sd_game_";

    private final List<Glsl> files = new ArrayList<>();
    private final Set<String> names = new TreeSet<>();
    private final Set<String> samplers = new TreeSet<>();
    private final Set<String> macros = new TreeSet<>();
    private final boolean fogs;

    public GameHooks(@Nullable Glsl lighting, @Nullable Glsl fog) {
        files.add(lighting == null ? Library.file("lighting.glsl") : lighting);
        if (fog != null && !fog.equals(lighting)) {
            files.add(fog);
        }
        fogs = fog != null;
        for (Glsl file : files) {
            Declarations declared = Declarations.of(file);
            names.addAll(declared.names());
            samplers.addAll(declared.samplers());
            macros.addAll(declared.macros());
        }
        Checks.require(
                names.contains("light"),
                "%s must define vec3 light(vec3 albedo, vec3 position, vec3 normal)",
                files.get(0).name());
        Checks.require(
                fog == null || names.contains("fog"),
                "%s must define vec4 fog(vec3 position)",
                files.get(files.size() - 1).name());
    }

    /** What a program calls a uniform, or a part of one. One that the hooks don't declare is refused. */
    public String uniform(String name) {
        if (!names.contains(name.replaceAll("[\\[.].*", ""))) {
            throw Checks.unknown("the renderer's lighting and fog", "uniform", name, names);
        }
        // The prefix reaches a struct's field too, if something else has its name.
        return Stream.of(name.split("\\.", -1))
                .map(part -> names.contains(part.replaceAll("\\[.*", "")) ? PREFIX + part : part)
                .collect(Collectors.joining("."));
    }

    /** The samplers that the hooks declare, arrays apart. */
    public List<String> samplers() {
        return List.copyOf(samplers);
    }

    boolean fogs() {
        return fogs;
    }

    void addTo(ShaderText shader) {
        names.forEach(name -> shader.define(name, PREFIX + name));
        files.forEach(shader::add);
        Stream.concat(names.stream(), macros.stream()).forEach(name -> shader.line("#undef " + name));
    }
}
