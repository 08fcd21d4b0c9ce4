package dev.sidestep.cli;

import dev.sidestep.formats.internal.OpenedFiles;
import dev.sidestep.formats.scenario.Demos;
import dev.sidestep.workbench.View;
import dev.sidestep.workbench.Workbench;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** The entry point. */
@Command(
        name = "sidestep",
        description = "Plans paths and moves crowds without overlaps or jams.",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 100,
        footer = {
            "%nExamples:",
            "  sidestep run obstacles",
            "  sidestep run hall.json --headless --trajectory hall.csv",
            "  sidestep plan arena.map --from 3.5,4.5 --to 40.5,40.5"
        })
public final class Main implements Callable<Integer> {
    private static final List<Class<?>> COMMANDS = List.of(
            RunCommand.class,
            PlanCommand.class,
            RoomsCommand.class,
            ArenaCommand.class,
            ReplayCommand.class,
            DemosCommand.class,
            BenchCommand.class,
            CompletionCommand.class);

    @Spec
    private CommandSpec spec;

    public static void main(String[] args) {
        // Pictures go through AWT, which on macOS would otherwise contend with GLFW for the first thread, and hang.
        System.setProperty("java.awt.headless", "true");
        System.exit(execute(args));
    }

    /** Runs a command and returns its exit status. */
    static int execute(String... args) {
        return Exit.onceWritten(OpenedFiles.watch(() -> parseAndRun(args)));
    }

    private static int parseAndRun(String... args) {
        try {
            return commandLine(args.length == 0 ? "" : args[0])
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setExpandAtFiles(false)
                    .setParameterExceptionHandler((fault, given) -> Exit.misuse(fault))
                    .setExecutionExceptionHandler((fault, command, parsed) -> Exit.after(fault))
                    .execute(args);
        } catch (OutOfMemoryError full) {
            return Exit.after(full);
        }
    }

    /**
     * Knows the named command alone, or all if none has that name. Reading every command's options would
     * slow each start.
     */
    static CommandLine commandLine(String name) {
        List<Class<?>> named = COMMANDS.stream()
                .filter(command -> !command.equals(CompletionCommand.class)
                        && command.getAnnotation(Command.class).name().equals(name))
                .toList();
        CommandLine line = new CommandLine(new Main());
        (named.isEmpty() ? COMMANDS : named).forEach(line::addSubcommand);
        return line;
    }

    @Override
    public Integer call() {
        if (Workbench.hasDisplay()) {
            Workbench.open(Demos.open("obstacles"), View.DEFAULT);
        } else {
            spec.commandLine().usage(System.out);
        }
        return Exit.DONE;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Main.class.getPackage().getImplementationVersion();
            return new String[] {"sidestep " + (version == null ? "(not packaged)" : version)};
        }
    }
}
