package dev.spindrift.demo.cli;

import dev.spindrift.ParticleSystem;
import dev.spindrift.check.Checks;
import dev.spindrift.demo.scenes.Scenes;
import dev.spindrift.demo.show.Scene;
import dev.spindrift.effect.Effect;
import dev.spindrift.plugin.EffectPlugin;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Writes the Maven project of a new plugin. */
@Command(name = "new-plugin", description = "Writes a small Maven project with an effect to start from.")
final class NewPluginCommand implements Runnable {
    /** Nothing in such a name means anything to Java, XML or a file system. */
    private static final Pattern NAME = Pattern.compile("(?=.{1,48}$)[A-Za-z][A-Za-z0-9]*([-_ ][A-Za-z0-9]+)*");

    /** Each file, and its template. */
    private static final Map<String, String> FILES = new TreeMap<>(Map.of(
            "pom.xml", "pom.xml.txt",
            "src/main/java/myeffects/{{class}}.java", "Plugin.java.txt",
            "src/main/resources/myeffects/{{id}}.glsl", "shader.glsl.txt",
            "src/main/resources/META-INF/services/dev.spindrift.plugin.EffectPlugin", "services.txt",
            "src/test/java/myeffects/{{class}}Test.java", "Test.java.txt"));

    @Parameters(paramLabel = "NAME", description = "The name of the plugin and its effect, such as black-hole.")
    String name = "";

    @Option(names = "--dir", paramLabel = "D", description = "The project's folder. Default: NAME.")
    @Nullable
    Path folder;

    @Spec
    CommandSpec spec = CommandSpec.create();

    @Override
    public void run() {
        List<String> words = words();
        String id = String.join("-", words).toLowerCase(Locale.ROOT);
        String type = words.stream()
                .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
                .collect(Collectors.joining("", "", "Plugin"));
        Checks.require(
                !type.equals(EffectPlugin.class.getSimpleName()) && takenNames().noneMatch(id::equalsIgnoreCase),
                "new-plugin: the name \"%s\" is Spindrift's own; choose another, such as my-%s",
                name,
                id);
        Path project = folder != null ? folder : Path.of(id);
        UnaryOperator<String> fill = text -> text.replace("{{id}}", id).replace("{{class}}", type);
        Map<Path, String> files = new LinkedHashMap<>();
        FILES.forEach((file, template) -> files.put(project.resolve(fill.apply(file)), fill.apply(read(template))));
        write(project, files);

        PrintWriter out = spec.commandLine().getOut();
        files.keySet().forEach(out::println);
        out.println();
        out.println("Build it with \"mvn verify\" in that folder. Then see it, and your edits as you save them:");
        out.println("  run " + id + " --plugins \"" + project.resolve("target") + "\" --watch");
        out.flush();
    }

    private List<String> words() {
        Checks.require(
                NAME.matcher(name.strip()).matches(),
                "new-plugin: the name must be up to 48 ASCII letters, digits and single hyphens, and start with a"
                        + " letter, such as black-hole; got \"%s\"",
                name);
        return List.of(name.strip().split("[-_ ]"));
    }

    private static Stream<String> takenNames() {
        try (ParticleSystem system = ParticleSystem.create()) {
            Stream<String> ofPlugins = system.plugins().stream()
                    .flatMap(plugin -> Stream.concat(
                            Stream.of(plugin.id()), plugin.effects().stream().map(Effect::name)));
            return Stream.concat(ofPlugins, Scenes.ALL.stream().map(Scene::name));
        }
    }

    private static String read(String template) {
        try (InputStream in = NewPluginCommand.class.getResourceAsStream("new-plugin/" + template)) {
            return new String(Objects.requireNonNull(in, template).readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void write(Path project, Map<Path, String> files) {
        for (Path file : files.keySet()) {
            Checks.require(
                    !Files.exists(file, LinkOption.NOFOLLOW_LINKS),
                    "new-plugin: \"%s\" is there already, so nothing was written; name another folder with --dir",
                    file);
        }
        try {
            for (Path file : files.keySet()) {
                Files.createDirectories(
                        Objects.requireNonNull(file.toAbsolutePath().getParent()));
            }
            for (Map.Entry<Path, String> file : files.entrySet()) {
                Files.writeString(file.getKey(), file.getValue(), StandardOpenOption.CREATE_NEW);
            }
        } catch (IOException e) {
            throw new IllegalArgumentException(
                    "new-plugin: \"" + project + "\" can't be written (" + e + "); name another folder with --dir", e);
        }
    }
}
