package dev.spindrift.shader;

import dev.spindrift.asset.Glsl;
import dev.spindrift.check.Checks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The game's lighting and fog. Their names get a prefix, so that they can't clash with any plugin's. */
public final class GameHooks {
    /** What the names that the hooks declare start with in a program. */
    public static final String PREFIX = "sd_game_";

    private static final Pattern DECLARATION = Pattern.compile("(?m)^\\s*uniform\\s+\\w+\\s+([\\w\\s,\\[\\]]+)[;=]"
            + "|^const\\s+\\w+\\s+(\\w+)" + "|^\\s*(?!else)\\w+\\s+(\\w+)\\s*\\([^)]*\\)\\s*\\{");

    private final List<Glsl> files = new ArrayList<>();
    private final Set<String> names = new TreeSet<>();
    private final boolean fogs;

    public GameHooks(@Nullable Glsl lighting, @Nullable Glsl fog) {
        files.add(lighting == null ? Library.file("lighting.glsl") : lighting);
        if (fog != null && !fog.equals(lighting)) {
            files.add(fog);
        }
        fogs = fog != null;
        for (Glsl file : files) {
            DECLARATION
                    .matcher(Words.withoutComments(file))
                    .results()
                    .forEach(found -> IntStream.rangeClosed(1, 3)
                            .mapToObj(found::group)
                            .filter(Objects::nonNull)
                            .flatMap(list -> Arrays.stream(list.split(",")))
                            .forEach(declared -> names.add(declared.replaceAll("\\[.*|\\s", ""))));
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

    /** Refuses the name of a uniform, or of a part of one, that the hooks don't declare. */
    public void requireUniform(String name) {
        if (!names.contains(name.replaceAll("[\\[.].*", ""))) {
            throw Checks.unknown("the renderer's lighting and fog", "uniform", name, names);
        }
    }

    boolean fogs() {
        return fogs;
    }

    void addTo(ShaderText shader) {
        names.forEach(name -> shader.define(name, PREFIX + name));
        files.forEach(shader::add);
        names.forEach(name -> shader.line("#undef " + name));
    }
}
