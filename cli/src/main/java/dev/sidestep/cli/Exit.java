package dev.sidestep.cli;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Spelling;
import dev.sidestep.renderer.GraphicsUnavailableException;
import java.util.Set;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Exit statuses, and the last words that go with a failure. */
final class Exit {
    static final int DONE = 0;
    static final int NOT_ACHIEVED = 1;
    static final int BAD_INPUT = 2;

    /** A fault of Sidestep's own; this is {@code EX_SOFTWARE} of {@code sysexits.h}. */
    static final int BUG = 70;

    private Exit() {}

    /** A command's status, unless what it printed was lost. */
    static int onceWritten(int status) {
        if (System.out.checkError() && status < BAD_INPUT) {
            System.err.println("standard output: cannot write it: it is closed or full");
            return BAD_INPUT;
        }
        return status;
    }

    static int misuse(ParameterException fault) {
        Set<String> commands = fault.getCommandLine().getSubcommands().keySet();
        if (fault instanceof UnmatchedArgumentException stray && !stray.isUnknownOption() && !commands.isEmpty()) {
            String word = stray.getUnmatched().get(0);
            System.err.println("sidestep: unknown command " + Spelling.quote(word) + Spelling.hint(word, commands));
        } else {
            System.err.println("sidestep: " + fault.getMessage());
            UnmatchedArgumentException.printSuggestions(fault, System.err);
        }
        System.err.println("See '" + fault.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return BAD_INPUT;
    }

    static int after(Throwable fault) {
        if (fault instanceof BadInputException || fault instanceof GraphicsUnavailableException) {
            System.err.println(fault.getMessage());
            return BAD_INPUT;
        }
        for (Throwable cause = fault; cause != null; cause = cause.getCause()) {
            if (cause instanceof OutOfMemoryError) {
                long mebibytes = Runtime.getRuntime().maxMemory() >> 20;
                System.err.println("sidestep: out of memory in a heap of " + mebibytes
                        + " MiB; raise it, as in JAVA_OPTS=-Xmx" + Math.max(2, mebibytes >> 8) + "g");
                return BAD_INPUT;
            }
        }
        System.err.println("sidestep: this is a bug in Sidestep, not a fault of your input:");
        fault.printStackTrace(System.err);
        return BUG;
    }
}
