package dev.spindrift.check;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.joml.Vector3fc;

/** Checks of users' input whose messages name the thing, the value and the way out. */
public final class Checks {
    /**
     * The most bytes that one image, one effect's instances or one system's particles may take: a quarter of the heap.
     */
    public static final long HEAP_SHARE = Runtime.getRuntime().maxMemory() / 4;

    private static final Pattern IDENTIFIER = Pattern.compile("(?!gl_|sd_|.*__)[A-Za-z]\\w{0,63}");
    private static final Set<String> RESERVED = Set.of("""
            abs active all any asm attribute bool break buffer case cast ceil centroid clamp class common const
            continue cos cross default discard distance do dot double else enum exp extern external false filter
            fixed flat float floor for fract goto half highp if in inline inout input int interface invariant layout
            length log long lowp main mat2 mat3 mat4 max mediump min mix mod namespace noperspective normalize not
            out output packed partition patch pow precise precision public reflect refract resource return round
            sample shared short sign sin sizeof smooth smoothstep sqrt static step struct switch tan template texture
            this true typedef uint uniform union unsigned using varying vec2 vec3 vec4 void volatile while
            """.split("\\s"));

    private Checks() {}

    /** Throws {@link IllegalArgumentException} with the formatted message unless the rule holds. */
    @SuppressWarnings("AnnotateFormatMethod") // The annotation would add a dependency.
    public static void require(boolean rule, String format, Object... values) {
        if (!rule) {
            throw new IllegalArgumentException(String.format(Locale.ROOT, format, values));
        }
    }

    /** Refuses something too large for the heap, before it ends in an {@link OutOfMemoryError}. */
    public static void fitsHeap(String what, long bytes) {
        require(
                bytes <= HEAP_SHARE,
                "%s needs %d MiB, and may take a quarter of the heap, %d MiB; make it smaller, or raise -Xmx",
                what,
                bytes >> 20,
                HEAP_SHARE >> 20);
    }

    /** Returns the value if it is finite. Allocates nothing when it is. */
    public static float finite(String what, float value) {
        if (!Float.isFinite(value)) {
            throw new IllegalArgumentException(what + " must be a finite number, got " + value);
        }
        return value;
    }

    /** Returns the vector if all of it is finite. Allocates nothing when it is. */
    public static Vector3fc finite(String what, Vector3fc value) {
        finite(what, value.x());
        finite(what, value.y());
        finite(what, value.z());
        return value;
    }

    /** Returns the name if it is not blank. */
    public static String name(String kind, String name) {
        require(!name.isBlank(), "%s: the name must not be blank, got \"%s\"", kind, name);
        return name;
    }

    /** Returns the name if a shader can use it as it stands. */
    public static String identifier(String kind, String name) {
        require(
                IDENTIFIER.matcher(name).matches(),
                "%s \"%s\": shaders read it by name, so use up to 64 ASCII letters, digits and single underscores,"
                        + " starting with a letter and not with gl_ or sd_",
                kind,
                name);
        require(!RESERVED.contains(name), "%s \"%s\": GLSL has this word already; choose another name", kind, name);
        return name;
    }

    /** Makes the error for a name that is not among the known ones, suggesting the nearest if it is near. */
    public static IllegalArgumentException unknown(String owner, String kind, String name, Collection<String> known) {
        String all = known.isEmpty() ? "there are none" : "there are: " + String.join(", ", known);
        String advice = known.stream()
                .filter(candidate -> isNear(name, candidate))
                .min(Comparator.comparingInt(candidate -> editDistance(name, candidate)))
                .map(nearest -> "did you mean \"" + nearest + "\"? There are: " + String.join(", ", known))
                .orElse(all);
        return new IllegalArgumentException(owner + " has no " + kind + " \"" + name + "\"; " + advice);
    }

    /** Whether one name could be a slip for another: it has about a third of its letters wrong, or fewer. */
    public static boolean isNear(String typed, String known) {
        int letters = Math.max(typed.length(), known.length());
        int wrong = editDistance(typed, known);
        return wrong < letters && wrong <= (letters + 2) / 3;
    }

    private static int editDistance(String typed, String known) {
        int[] row = IntStream.rangeClosed(0, known.length()).toArray();
        for (int i = 0; i < typed.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 0; j < known.length(); j++) {
                int replace = diagonal + (typed.regionMatches(true, i, known, j, 1) ? 0 : 1);
                diagonal = row[j + 1];
                row[j + 1] = Math.min(replace, Math.min(row[j], row[j + 1]) + 1);
            }
        }
        return row[known.length()];
    }
}
