package dev.spindrift.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.lwjgl.system.Platform;

/** Runs a game in a JVM of its own: on Linux under an X server of its own, so that no display is needed. */
public final class ChildGame {
    private ChildGame() {}

    /** Runs a main class with one argument, and returns the folder in target/shots that its camera wrote to. */
    public static Path run(Class<?> main, Object variant) throws IOException, InterruptedException {
        Path folder = Files.createDirectories(Path.of("target", "shots", main.getSimpleName() + "-" + variant));
        try (Stream<Path> old = Files.list(folder)) {
            old.forEach(file -> file.toFile().delete());
        }
        List<String> command = new ArrayList<>();
        if (Platform.get() == Platform.LINUX) {
            command.addAll(List.of("xvfb-run", "-a", "-s", "-screen 0 1280x720x24"));
        }
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", main.getName(), variant.toString()));
        Path log = folder.resolve("log.txt");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        // GLFW would prefer the desktop's own Wayland to our X server.
        builder.environment().keySet().removeAll(List.of("WAYLAND_DISPLAY", "XDG_SESSION_TYPE"));
        Process process = builder.start();
        if (!process.waitFor(3, TimeUnit.MINUTES)) {
            process.descendants().forEach(ProcessHandle::destroy);
            process.destroy();
        }
        int status = process.waitFor();
        assertThat(status)
                .as("the game's exit status, after:%n%s", Files.readString(log, StandardCharsets.ISO_8859_1))
                .isZero();
        return folder;
    }
}
