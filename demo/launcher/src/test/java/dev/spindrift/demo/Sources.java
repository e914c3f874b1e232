package dev.spindrift.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spindrift.plugin.EffectPlugin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Compiles Java that is not on the class path, as a user's would not be. */
public final class Sources {
    private Sources() {}

    /** Compiles a class of the unnamed package, with all of the api imported, into a folder. */
    public static void compile(Path folder, String name, String source) throws IOException {
        String imports = Stream.of("", ".asset", ".effect", ".material", ".plugin", ".value")
                .map(part -> "import dev.spindrift" + part + ".*;")
                .collect(Collectors.joining("", "", "import java.util.List; import org.joml.*;"));
        Path file = Files.writeString(Files.createDirectories(folder).resolve(name + ".java"), imports + source);
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", file.toString()))
                .isZero();
    }

    /** Makes a class folder with a plugin whose effect, "card", fills the screen with red. */
    public static Path cardPlugin(Path folder) throws IOException {
        compile(folder, "Card", """
                public class Card implements EffectPlugin {
                    public String id() { return "card"; }
                    public String description() { return "One colour"; }
                    public void register(Registrar registrar) {
                        Material paint = Material.builder("paint")
                                .shade(Resources.of(Card.class).glsl("card.glsl")).build();
                        registrar.add(Effect.builder("card").add(Emitter.screen("card", paint)).build());
                    }
                }
                """);
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.writeString(services.resolve(EffectPlugin.class.getName()), "Card");
        paintCard(folder, "1.0, 0.0, 0.0");
        return folder;
    }

    /** Saves the card's shader with another colour. */
    public static void paintCard(Path folder, String rgb) throws IOException {
        Files.writeString(folder.resolve("card.glsl"), "vec4 shade(Fragment f) { return vec4(" + rgb + ", 1.0); }");
    }
}
