package dev.spindrift.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spindrift.ParticleRenderer;
import dev.spindrift.ParticleSystem;
import dev.spindrift.headless.HeadlessContext;
import dev.spindrift.plugin.PluginInfo;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PackagingTest {
    @Test
    void onTheModulePathEveryPluginLoadsAndItsShadersCompile() throws Exception {
        String classes = System.getProperty("java.class.path");
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "--module-path=" + classes,
                        "--add-modules=dev.spindrift.core,dev.spindrift.headless,org.lwjgl.natives,"
                                + "org.lwjgl.opengl.natives,org.lwjgl.stb.natives,org.lwjgl.glfw.natives",
                        "--class-path=target/test-classes",
                        Game.class.getName())
                .redirectErrorStream(true)
                .start();
        String output = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(child.waitFor()).as(output).isZero();
        assertThat(output).contains("dev.spindrift.core loaded [fog, fracture, grass, ripple, shockwave, surface]");
    }

    @Test
    void theBomHasEachPublishedModuleAtThisVersionAndNothingElse() throws Exception {
        Path root = Path.of("../..");
        String bom = Files.readString(root.resolve("core/bom/pom.xml"));
        List<String> published = new ArrayList<>(List.of("spindrift-api"));
        for (String group : List.of("core", "effects-plugins")) {
            try (Stream<Path> folders = Files.list(root.resolve(group))) {
                for (Path pom : folders.map(folder -> folder.resolve("pom.xml"))
                        .filter(Files::exists)
                        .toList()) {
                    published.addAll(found("</parent>\\s*<artifactId>(.*?)<", Files.readString(pom)));
                }
            }
        }

        assertThat(found("<dependency>.*?<artifactId>(.*?)<", bom)).containsExactlyInAnyOrderElementsOf(published);
        assertThat(bom).doesNotContain("<parent>");
        assertThat(found("<version>(.*?)<", bom).get(0))
                .isEqualTo(found("<version>(.*?)<", Files.readString(root.resolve("pom.xml")))
                        .get(0));
    }

    private static List<String> found(String pattern, String text) {
        return Pattern.compile(pattern, Pattern.DOTALL)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    static final class Game {
        public static void main(String[] arguments) {
            HeadlessContext.shared();
            try (ParticleSystem system = ParticleSystem.create();
                    ParticleRenderer renderer = ParticleRenderer.create(system)) {
                system.plugins()
                        .forEach(plugin -> renderer.warmUp(plugin.effects().get(0)));
                System.out.println(ParticleSystem.class.getModule().getName() + " loaded "
                        + system.plugins().stream().map(PluginInfo::id).toList());
            }
        }
    }
}
