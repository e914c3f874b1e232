package dev.spindrift.shader;

import dev.spindrift.asset.Glsl;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Looks through GLSL for the names that it uses. */
final class Words {
    private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?\\*/|//[^\\r\\n]*|\\uFEFF");
    private static final Pattern WORD = Pattern.compile("\\w+");

    private Words() {}

    static String withoutComments(Glsl file) {
        return file.libraries().stream()
                        .map(library -> withoutComments(library) + "\n")
                        .collect(Collectors.joining())
                + COMMENT.matcher(file.text()).replaceAll("");
    }

    static Set<String> in(Glsl file) {
        return WORD.matcher(withoutComments(file))
                .results()
                .map(found -> found.group())
                .collect(Collectors.toSet());
    }
}
