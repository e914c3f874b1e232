package dev.spindrift.demo.cli;

import java.io.PrintWriter;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;

/** While it is open, prints what the library logs, such as a plugin that failed, as one line each. */
final class Warnings extends Handler implements AutoCloseable {
    private final Logger library = Logger.getLogger("dev.spindrift");
    private final PrintWriter err;

    Warnings(PrintWriter err) {
        this.err = err;
        library.setUseParentHandlers(false);
        library.addHandler(this);
    }

    @Override
    public void publish(LogRecord entry) {
        err.println("warning: " + Launcher.oneLine(new SimpleFormatter().formatMessage(entry)));
        flush();
    }

    @Override
    public void flush() {
        err.flush();
    }

    @Override
    public void close() {
        library.removeHandler(this);
        library.setUseParentHandlers(true);
    }
}
