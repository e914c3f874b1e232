package dev.spindrift.demo.cli;

import java.io.PrintWriter;

/** A bar that redraws its own line, and wipes it at the end. */
final class ProgressBar implements AutoCloseable {
    private static final int WIDTH = 30;

    private final PrintWriter terminal;
    private final int total;
    private int length;

    ProgressBar(PrintWriter terminal, int total) {
        this.terminal = terminal;
        this.total = total;
    }

    void show(int done) {
        int filled = WIDTH * done / total;
        String line = "[" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + done + "/" + total;
        length = line.length();
        terminal.append("\r" + line).flush();
    }

    @Override
    public void close() {
        terminal.append("\r" + " ".repeat(length) + "\r").flush();
    }
}
