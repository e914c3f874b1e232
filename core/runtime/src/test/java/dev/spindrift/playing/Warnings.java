package dev.spindrift.playing;

import java.util.ArrayList;
import java.util.List;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

/** Catches what the library logs, and keeps it off the console. */
public final class Warnings extends Handler {
    private final List<String> messages = new ArrayList<>();

    private Warnings() {}

    public static List<String> during(Runnable action) {
        Logger logger = Logger.getLogger("dev.spindrift");
        Warnings warnings = new Warnings();
        logger.addHandler(warnings);
        logger.setUseParentHandlers(false);
        try {
            action.run();
        } finally {
            logger.removeHandler(warnings);
            logger.setUseParentHandlers(true);
        }
        return warnings.messages;
    }

    @Override
    public void publish(LogRecord entry) {
        messages.add(entry.getMessage());
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
