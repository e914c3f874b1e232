package dev.spindrift.testkit;

import dev.spindrift.headless.HeadlessContext;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.lwjgl.opengl.GL33C;

/** Counts the objects of the shared headless context, to find leaks. */
public final class GlObjects {
    /** GL can't list its objects, but drivers hand out small names. */
    private static final int NAMES = 50_000;

    private static final Map<String, IntPredicate> KINDS = Map.of(
            "textures", GL33C::glIsTexture,
            "buffers", GL33C::glIsBuffer,
            "programs", GL33C::glIsProgram,
            "shaders", GL33C::glIsShader,
            "samplers", GL33C::glIsSampler,
            "vertex arrays", GL33C::glIsVertexArray,
            "framebuffers", GL33C::glIsFramebuffer,
            "renderbuffers", GL33C::glIsRenderbuffer,
            "queries", GL33C::glIsQuery);

    private GlObjects() {}

    /** How many there are of each kind. */
    public static Map<String, Long> count() {
        HeadlessContext.shared();
        Map<String, Long> counts = new TreeMap<>();
        KINDS.forEach((kind, exists) ->
                counts.put(kind, IntStream.range(1, NAMES).filter(exists).count()));
        return counts;
    }
}
