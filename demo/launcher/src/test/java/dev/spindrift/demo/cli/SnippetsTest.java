package dev.spindrift.demo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles each Java block of the manual in a subclass of the Game in Game.java.txt, with that file's imports. */
class SnippetsTest {
    private static final Path ROOT = Path.of("../..");
    /** A fence that names an engine after "java" doesn't match, since the launcher has no engine to compile against. */
    private static final Pattern BLOCK = Pattern.compile("(?ms)^ *```java$(.*?)^ *```");

    private static final Pattern IMPORT = Pattern.compile("(?m)^import .*;");
    /** The first line of a class or a method. A block with none is statements. */
    private static final Pattern MEMBER =
            Pattern.compile("(?m)^(\\w+ )*(class \\w+|(?!new |else )[\\w<>]+ \\w+\\().*\\{$");

    @Test
    void everyJavaSnippetInTheManualCompiles(@TempDir Path classes) throws IOException {
        String game;
        try (InputStream in = SnippetsTest.class.getResourceAsStream("Game.java.txt")) {
            game = new String(in.readAllBytes(), UTF_8);
        }
        List<Source> sources = new ArrayList<>();
        for (Path page : pages()) {
            String text = Files.readString(page);
            for (MatchResult block : BLOCK.matcher(text).results().toList()) {
                // As many lines come before the code as in the page, so that errors give the page's line numbers.
                String padding = text.substring(0, block.start()).replaceAll(".", "");
                String code = imports(game + block.group(1)) + padding + wrap(block.group(1), sources.size());
                sources.add(new Source(page.getFileName().toString(), code));
            }
        }
        assertThat(sources).isNotEmpty();
        sources.add(new Source("Game.java.txt", game));

        StringWriter errors = new StringWriter();
        List<String> options = List.of("-proc:none", "-d", classes.toString());
        boolean compiled = ToolProvider.getSystemJavaCompiler()
                .getTask(errors, null, null, options, null, sources)
                .call();

        assertThat(compiled)
                .withFailMessage(
                        "%sFix the snippet, or declare what it takes for granted in Game.java.txt."
                                + " Open one for an engine with ```java gdx or ```java jme.",
                        errors)
                .isTrue();
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> top = Files.list(ROOT);
                Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(top, docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .toList();
        }
    }

    private static String imports(String code) {
        return IMPORT.matcher(code).results().map(MatchResult::group).collect(Collectors.joining());
    }

    private static String wrap(String block, int number) {
        String code = IMPORT.matcher(block).replaceAll("");
        String members = MEMBER.matcher(code).find()
                ? code
                : "void run() throws Exception {" + code.replaceAll("(?m)^static ", "") + "}";
        return "abstract class Snippet" + number + " extends Game {" + members + "}";
    }

    private static final class Source extends SimpleJavaFileObject {
        private final String code;

        Source(String name, String code) {
            super(URI.create("manual:/" + name), JavaFileObject.Kind.SOURCE);
            this.code = code;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return code;
        }
    }
}
