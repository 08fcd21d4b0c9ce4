package dev.sidestep.cli;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.internal.Destination;
import dev.sidestep.formats.internal.OpenedFiles;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that a command will write. Made once its inputs are read, it refuses an output that would lose data. */
final class Outputs {
    private record NamedOutput(String option, Destination to) {}

    private final Set<Path> inputs = OpenedFiles.soFar();
    private final List<NamedOutput> claims = new ArrayList<>();

    /** Refuses a file that is an input, or another option's output. */
    Outputs claim(String option, @Nullable Path file) {
        return claim(option, file, null);
    }

    /** The same, but it may be the one input that it is a later state of. */
    Outputs claim(String option, @Nullable Path file, @Nullable Path renewed) {
        if (file == null) {
            return this;
        }
        try {
            Destination to = Destination.of(file);
            for (Path input : inputs) {
                if (to.overwrites(input) && !(input.equals(renewed) && to.descriptor() == Destination.NONE)) {
                    throw BadInputException.in(
                            file, option + " would write over the input " + input + "; give it another file");
                }
            }
            for (NamedOutput earlier : claims) {
                if (to.collidesWith(earlier.to())) {
                    throw BadInputException.in(
                            file, "two outputs would go to this one file: " + earlier.option() + " and " + option);
                }
            }
            claims.add(new NamedOutput(option, to));
            return this;
        } catch (IOException failure) {
            throw BadInputException.cannot("write", file, failure);
        }
    }

    /** Where the summary goes: to standard output, unless a file does. */
    PrintStream people() {
        return claims.stream().anyMatch(claim -> claim.to().descriptor() == Destination.OUTPUT)
                ? System.err
                : System.out;
    }
}
