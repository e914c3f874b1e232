package dev.spindrift.demo.tweak;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spindrift.ParticleSystem;
import dev.spindrift.demo.Sources;
import dev.spindrift.effect.Effect;
import dev.spindrift.material.Blend;
import dev.spindrift.play.EffectHandle;
import dev.spindrift.value.Parameter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JavaSourceTest {
    @TempDir
    Path folder;

    @Test
    void theCopiedJavaCompilesAndPlaysTheTunedValues() throws Exception {
        Tweaks tweaks = Tweaks.parse(List.of(
                "count=1e3",
                "waveSpeed=2,0,-0.5",
                "grass.tipColor=#ff000033",
                "pushers=1,2,3,4",
                "blend=alpha",
                "lit=off",
                "mesh=quad",
                "texture=clear"));
        try (ParticleSystem system = ParticleSystem.create()) {
            String java = JavaSource.of(system.effect("grass"), tweaks, true);
            Sources.compile(
                    folder,
                    "Game",
                    "public class Game { public static Object play(ParticleSystem particles) {"
                            + java.replace("particles.play", "return particles.play") + "}}");
            try (URLClassLoader loader =
                    new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
                EffectHandle played = (EffectHandle) loader.loadClass("Game")
                        .getMethod("play", ParticleSystem.class)
                        .invoke(null, system);
                Effect effect = played.effect();
                assertThat(played.get(effect.parameter("count", Parameter.class), 0))
                        .isEqualTo(1000);
                assertThat(played.get(effect.parameter("waveSpeed", Parameter.class), 2))
                        .isEqualTo(-0.5f);
                assertThat(played.get(effect.parameter("tipColor", Parameter.class), 3))
                        .isEqualTo(0.2f);
                assertThat(played.get(effect.parameter("pushers", Parameter.class), 4))
                        .isEqualTo(4);
                assertThat(effect.emitters().get(0).look().material().blend()).isEqualTo(Blend.ALPHA);
                assertThat(effect.emitters().get(0).look().material().lit()).isFalse();
            }
        }
    }
}
