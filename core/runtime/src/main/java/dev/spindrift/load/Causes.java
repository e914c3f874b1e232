package dev.spindrift.load;

import com.google.inject.ConfigurationException;
import com.google.inject.spi.Message;
import java.util.stream.Collectors;

/** Says in one line why a plugin failed. */
public final class Causes {
    private Causes() {}

    /** The first cause of what was thrown, with the way out where the JVM's own words give none. */
    public static String of(Throwable thrown) {
        Throwable root = thrown;
        while (root.getCause() != null && !(root instanceof IllegalArgumentException && root.getMessage() != null)) {
            root = root.getCause();
        }
        return explain(root).replaceAll("\\s*\\R\\s*", " ");
    }

    private static String explain(Throwable root) {
        if (root instanceof ConfigurationException unbound) {
            return unbound.getErrorMessages().stream().map(Message::getMessage).collect(Collectors.joining(" "));
        }
        if (root instanceof UnsupportedClassVersionError) {
            int release = Runtime.version().feature();
            return "it was built for a newer Java than this one; build it with --release " + release + " (" + root
                    + ")";
        }
        boolean missing = root instanceof ClassNotFoundException || root instanceof NoClassDefFoundError;
        if ((missing || root instanceof IncompatibleClassChangeError)
                && String.valueOf(root.getMessage()).matches("(?s).*dev.spindrift.*")) {
            return "it needs a part of Spindrift that this version lacks; build it against this one (" + root + ")";
        }
        if (missing) {
            return "the class " + root.getMessage() + " is missing; build it into the plugin's jar";
        }
        return root instanceof IllegalArgumentException && root.getMessage() != null
                ? root.getMessage()
                : root.toString();
    }
}
