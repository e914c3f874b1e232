package dev.spindrift.shader;

import dev.spindrift.asset.Glsl;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The names that a GLSL file declares at its top level.
 *
 * @param names its uniforms, constants, variables, structs and functions
 * @param samplers those of them that are single samplers
 * @param macros what it defines for the preprocessor
 */
record Declarations(List<String> names, List<String> samplers, List<String> macros) {
    private static final Pattern MACRO = Pattern.compile("#\\s*define\\s+(\\w+)");
    private static final Pattern INNERMOST = Pattern.compile("\\([^()]*\\)|\\[[^\\[\\]]*]|\\{[^{}]*}");
    private static final Pattern NAME = Pattern.compile("(\\w+)[\\s@]*[;,]");
    private static final Pattern SAMPLERS = Pattern.compile("\\buniform\\s[\\w\\s]*?\\b[iu]?sampler\\w+\\s([^;]*;)");
    private static final Pattern SINGLE = Pattern.compile("(\\w+)\\s*[;,]");

    static Declarations of(Glsl file) {
        String text = Words.withoutComments(file);
        String outline = outline(text);
        String samplers = String.join("", found(SAMPLERS, outline));
        return new Declarations(found(NAME, outline), found(SINGLE, samplers), found(MACRO, text));
    }

    /** Leaves only what is declared, with a semicolon for each body and an at sign for each other bracket. */
    private static String outline(String text) {
        String outline = text.replaceAll("#.*|\\bprecision\\s[^;]*;", "");
        while (INNERMOST.matcher(outline).find()) {
            outline = INNERMOST.matcher(outline).replaceAll(part -> part.group().startsWith("{") ? ";" : "@");
        }
        return outline.replaceAll("=[^,;]*", "");
    }

    private static List<String> found(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(match -> match.group(1)).toList();
    }
}
