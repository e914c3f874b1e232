package dev.spindrift.demo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spindrift.demo.scenes.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class DemoJarIT {
    private static final String JAR = System.getProperty("demo.jar");

    @TempDir
    Path folder;

    @Test
    void itCarriesTheNativesOfSixPlatforms() throws IOException {
        try (JarFile jar = new JarFile(JAR)) {
            assertThat(jar.isMultiRelease()).isTrue();
            assertThat(jar.getManifest().getMainAttributes().getValue("Enable-Native-Access"))
                    .isEqualTo("ALL-UNNAMED");
            for (String system : List.of("linux", "macos", "windows")) {
                for (String processor : List.of("x64", "arm64")) {
                    assertThat(jar.stream()
                                    .map(entry -> entry.getName())
                                    .filter(name -> name.startsWith(system + "/" + processor)))
                            .anyMatch(name -> name.matches(".*lwjgl\\.\\w+"))
                            .anyMatch(name -> name.matches(".*glfw\\.\\w+"))
                            .anyMatch(name -> name.matches(".*lwjgl_opengl\\.\\w+"))
                            .anyMatch(name -> name.matches(".*lwjgl_nuklear\\.\\w+"))
                            .anyMatch(name -> name.matches(".*lwjgl_stb\\.\\w+"));
                }
            }
        }
    }

    @Test
    void itFindsAllSixPlugins() throws Exception {
        assertThat(run("list").out())
                .containsSubsequence("fog", "fracture", "grass", "ripple", "shockwave", "surface", "Effects");
    }

    @Test
    void itRendersSilentlyInAGermanLocale() throws Exception {
        assertThat(run("render", "shockwave", "--set", "power=0.05", "--size", "64x36", "--out", "a wave.png"))
                .isEqualTo(new Outcome(0, "", ""));
        assertThat(ImageIO.read(folder.resolve("a wave.png").toFile()).getWidth())
                .isEqualTo(64);
    }

    @Test
    void aWrongNameEndsInOneLine() throws Exception {
        Outcome outcome = run("render", "gras", "--out", "x.png");
        assertThat(outcome.exit()).isEqualTo(2);
        assertThat(outcome.err()).hasLineCount(1).contains("did you mean \"grass\"?");
    }

    /** Elsewhere there is always a display. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void withNoDisplayEverySceneGoesToAGallery() throws Exception {
        Outcome outcome = run("run", "--size", "64x36");
        assertThat(outcome.err()).isEmpty();
        Scenes.ALL.forEach(scene -> {
            Path picture = Path.of("gallery", scene.name() + ".png");
            assertThat(outcome.out()).contains(picture.toString());
            assertThat(folder.resolve(picture)).isNotEmptyFile();
        });
    }

    private Outcome run(String... arguments) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(List.of(java, "-Duser.language=de", "-Duser.country=DE", "-jar", JAR));
        command.addAll(List.of(arguments));
        Path out = folder.resolve("stdout");
        Path err = folder.resolve("stderr");
        ProcessBuilder process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        process.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "JAVA_TOOL_OPTIONS"));
        return new Outcome(process.start().waitFor(), Files.readString(out), Files.readString(err));
    }
}
