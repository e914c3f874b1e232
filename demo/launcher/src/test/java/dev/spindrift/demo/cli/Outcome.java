package dev.spindrift.demo.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;

/** What a command printed, and how it ended. */
record Outcome(int exit, String out, String err) {
    static Outcome of(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exit = Launcher.execute(
                Launcher.commandLine().setOut(new PrintWriter(out)).setErr(new PrintWriter(err)),
                Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
        return new Outcome(exit, out.toString(), err.toString());
    }
}
