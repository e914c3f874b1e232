package dev.spindrift;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.Location;
import dev.spindrift.effect.Effect;
import dev.spindrift.plugin.EffectPlugin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Data flows one way. Each package's own description says what it may import. */
class ArchitectureTest {
    private static final String ROOT = "dev.spindrift";
    private static final String API = "check graph value asset material effect play plugin";

    private static final Map<String, String> MAY_IMPORT = Map.ofEntries(
            Map.entry("check", ""),
            Map.entry("graph", "check"),
            Map.entry("value", "check graph"),
            Map.entry("asset", "check graph value"),
            Map.entry("material", "check graph value asset"),
            Map.entry("effect", "check graph value asset material"),
            Map.entry("play", "check value effect"),
            Map.entry("plugin", API),
            Map.entry("image", "check asset"),
            Map.entry("load", API),
            Map.entry("compile", API),
            Map.entry("simulate", API + " compile"),
            Map.entry("reload", API + " load compile simulate"),
            Map.entry("pack", API + " compile simulate"),
            Map.entry("shader", API + " compile simulate"),
            Map.entry("gl", API + " image compile pack shader"),
            Map.entry("compute", API + " compile simulate pack shader gl"),
            Map.entry("render", API + " image compile simulate pack shader gl compute"));

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .importLocations(Stream.of(Effect.class, ParticleSystem.class)
                    .map(type -> Location.of(
                            type.getProtectionDomain().getCodeSource().getLocation()))
                    .toList());

    private static String[] packages(String names) {
        return Stream.of(names.strip().split(" "))
                .map(name -> ROOT + "." + name)
                .toArray(String[]::new);
    }

    @Test
    void everyPackageHasItsPlaceInTheOrder() {
        classes()
                .that()
                .resideOutsideOfPackage(ROOT)
                .should()
                .resideInAnyPackage(packages(String.join(" ", MAY_IMPORT.keySet())))
                .check(CLASSES);
    }

    @Test
    void noPackageImportsALaterOne() {
        MAY_IMPORT.forEach((name, allowed) -> noClasses()
                .that()
                .resideInAnyPackage(packages(name))
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAPackage(ROOT + "..")
                        .and(JavaClass.Predicates.resideOutsideOfPackages(packages(name + " " + allowed))))
                .check(CLASSES));
    }

    @Test
    void onlyGlCallsOpenGl() {
        noClasses()
                .that()
                .resideOutsideOfPackages(packages("gl"))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.lwjgl.opengl..")
                .check(CLASSES);
    }

    @Test
    void theApiAndTheSimulationNeedNeitherLwjglNorGuice() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(API + " compile simulate"))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.lwjgl..", "com.google..")
                .check(CLASSES);
    }

    @Test
    void coreNamesNoPlugin() throws IOException {
        List<String> plugins;
        try (Stream<Path> modules = Files.list(Path.of("../../effects-plugins"))) {
            // Core has surfaces and fog of its own, so a plugin is known by its package or by its quoted id.
            plugins = modules.filter(module -> Files.isDirectory(module.resolve("src/main")))
                    .map(module -> module.getFileName().toString())
                    .toList();
        }
        assertThat(plugins).contains("shockwave");
        try (Stream<Path> files = Files.walk(Path.of("src/main"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(Files.readString(file))
                        .as(file.toString())
                        .doesNotContainPattern(
                                "(effect\\(\"|spindrift\\.(\\w+\\.)?)(" + String.join("|", plugins) + ")\\b");
            }
        }
        noClasses().should().implement(EffectPlugin.class).check(CLASSES);
    }
}
