package dev.spindrift.demo.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spindrift.demo.Patience;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Drives the real jar's window on a display of its own. It needs Xvfb and xdotool. */
@EnabledOnOs(OS.LINUX)
class WindowIT {
    @TempDir
    Path folder;

    private final Deque<Process> started = new ArrayDeque<>();
    private String display = "";
    private String window;
    private int screenshots;

    @AfterEach
    void stop() throws InterruptedException {
        for (Process process : started) {
            process.destroy();
            process.waitFor();
        }
    }

    @Test
    void theMouseAndTheKeysPlayTuneAndSaveAnEffect() throws Exception {
        Process xvfb = start("Xvfb", "-displayfd", "1", "-screen", "0", "900x660x24", "-noreset", "-nolisten", "tcp");
        display = ":" + xvfb.inputReader(StandardCharsets.UTF_8).readLine();
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process demo = start(java, "-jar", System.getProperty("demo.jar"), "run", "shockwave", "--size", "880x640");
        Patience.until("the window is open", () -> {
            assertThat(demo.isAlive()).as(errors()).isTrue();
            window = xdotool("search --name ^Spindrift:.shockwave");
            return !window.isEmpty();
        });
        xdotool("windowfocus --sync " + window);

        // Paused, a quarter of a second in.
        String wave = "key r" + " period".repeat(15);
        xdotool("mousemove --window " + window + " 300 400 key space " + wave);
        BufferedImage usual = screenshot();
        xdotool(wave);
        assertThat(changes(usual, screenshot())).as("a restart plays the same").isZero();

        xdotool("key r click 1" + wave.replace("key r", " key"));
        assertThat(changes(usual, screenshot()))
                .as("a click plays another wave")
                .isGreaterThan(1000);

        xdotool(wave);
        dragFromTo(780, 620, 118);
        Patience.until("the power's slider has changed the picture", () -> changes(usual, screenshot()) > 1000);

        xdotool("key h");
        Patience.until("the picture fills the window", () -> screenshot().getWidth() == 880);
        xdotool("key h");
        Patience.until("the panels are back", () -> screenshot().getWidth() == usual.getWidth());

        dragFromTo(50, 50, 461);
        Patience.until(
                "the browser has opened fog",
                () -> xdotool("getwindowname " + window).endsWith("fog"));

        xdotool("key Escape");
        Patience.until("it has ended", () -> !demo.isAlive());
        assertThat(demo.exitValue()).isZero();
        assertThat(errors()).doesNotContain("Exception", "error:", "warning:");
    }

    private void dragFromTo(int fromX, int toX, int y) throws Exception {
        String move = "mousemove --window " + window + " %s " + y;
        xdotool(move.formatted(fromX) + " mousedown 1 " + move.formatted(toX) + " mouseup 1");
    }

    private BufferedImage screenshot() throws Exception {
        Path file = folder.resolve(String.format(Locale.ROOT, "gallery/shockwave-%03d.png", ++screenshots));
        xdotool("key s");
        Patience.until(file + " is saved", () -> file.toFile().length() > 0);
        return ImageIO.read(file.toFile());
    }

    private static long changes(BufferedImage one, BufferedImage other) {
        int width = one.getWidth();
        return IntStream.range(0, width * one.getHeight())
                .filter(i -> one.getRGB(i % width, i / width) != other.getRGB(i % width, i / width))
                .count();
    }

    private String xdotool(String arguments) throws Exception {
        Process process = start(("xdotool " + arguments).split(" "));
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        process.waitFor();
        return out.strip();
    }

    private String errors() throws IOException {
        return Files.readString(folder.resolve("stderr"));
    }

    private Process start(String... command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(Redirect.appendTo(folder.resolve("stderr").toFile()));
        builder.environment().remove("WAYLAND_DISPLAY");
        builder.environment().put("DISPLAY", display);
        started.push(builder.start());
        return started.peek();
    }
}
