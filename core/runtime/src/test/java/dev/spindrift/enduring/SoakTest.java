package dev.spindrift.enduring;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

/** For an hour of play, run with {@code -Dsoak.seconds=3600}. */
class SoakTest {
    @Test
    void memoryAndGlObjectsStayFlatThroughCarelessPlay() throws Exception {
        String figures = ChildJvm.run(
                Soak.class,
                Map.of(),
                "-Dsoak.seconds=" + Integer.getInteger("soak.seconds", 15),
                "-Dorg.lwjgl.util.DebugAllocator=true",
                "-Xms128m",
                "-Xmx128m",
                "-XX:+AlwaysPreTouch",
                "-XX:+UseSerialGC",
                "-XX:MarkSweepDeadRatio=0");
        System.out.print(figures);
        assertThat(figures).contains("particles drawn");
    }
}
