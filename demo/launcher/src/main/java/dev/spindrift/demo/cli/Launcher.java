package dev.spindrift.demo.cli;

import dev.spindrift.check.Checks;
import dev.spindrift.demo.tweak.Names;
import dev.spindrift.headless.HeadlessContext;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The demo's entry point. Whatever goes wrong ends as one line on standard error. */
@Command(
        name = "spindrift-demo",
        description = "Shows Spindrift's particle effects. With no command, it runs the showcase.",
        subcommands = {
            RunCommand.class,
            ListCommand.class,
            DescribeCommand.class,
            RenderCommand.class,
            MapsCommand.class,
            NewPluginCommand.class
        })
public final class Launcher {
    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    private Launcher() {}

    /** Runs a command, and exits with 0 if it worked, 2 if its input was wrong and 1 if it failed otherwise. */
    public static void main(String[] arguments) {
        int status = execute(commandLine(), arguments);
        HeadlessContext.closeShared();
        System.exit(status);
    }

    static CommandLine commandLine() {
        return new CommandLine(new Launcher())
                .setExpandAtFiles(false)
                .setSubcommandsCaseInsensitive(true)
                .setOptionsCaseInsensitive(true)
                .registerConverter(Path.class, Names::path)
                .setParameterExceptionHandler((e, arguments) -> fail(e.getCommandLine(), explain(e)))
                .setExecutionExceptionHandler((e, command, parsed) -> fail(command, e));
    }

    static int execute(CommandLine command, String... arguments) {
        try {
            // The JDK's own logging fails with a stack trace in a working folder whose name the locale can't spell.
            Names.path(System.getProperty("user.dir"));
            Warnings warnings = new Warnings(command.getErr());
            try (warnings) {
                return command.execute(withCommand(arguments));
            }
        } catch (IllegalArgumentException e) {
            return fail(command, e);
        } catch (OutOfMemoryError e) {
            return fail(
                    command,
                    new IllegalStateException("out of memory; ask for a smaller picture, or give java more with -Xmx"));
        }
    }

    static String oneLine(String message) {
        return message.strip().replaceAll("\\s*\\R\\s*", " ");
    }

    private static String[] withCommand(String[] arguments) {
        boolean bare = arguments.length == 0 || arguments[0].matches("(?i)--(?!help).+");
        return bare ? Stream.concat(Stream.of("run"), Stream.of(arguments)).toArray(String[]::new) : arguments;
    }

    private static IllegalArgumentException explain(ParameterException error) {
        if (error.getCause() instanceof IllegalArgumentException cause) {
            return cause;
        }
        if (error instanceof UnmatchedArgumentException unmatched) {
            CommandSpec command = error.getCommandLine().getCommandSpec();
            String typed = unmatched.getUnmatched().get(0);
            if (!command.subcommands().isEmpty()) {
                return Checks.unknown(
                        command.name(), "command", typed, command.subcommands().keySet());
            }
            if (unmatched.isUnknownOption()) {
                return Checks.unknown(
                        command.name(), "option", typed, command.optionsMap().keySet());
            }
        }
        return new IllegalArgumentException(error.getMessage() + "; see --help");
    }

    private static int fail(CommandLine command, Exception error) {
        String message = Objects.requireNonNullElse(error.getMessage(), error.toString())
                .replace("Backend.AUTO or CPU", "--simulation auto or cpu");
        command.getErr().println("error: " + oneLine(message));
        command.getErr().flush();
        return error instanceof IllegalArgumentException ? ExitCode.USAGE : ExitCode.SOFTWARE;
    }
}
