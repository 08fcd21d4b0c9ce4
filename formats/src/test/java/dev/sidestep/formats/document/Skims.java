package dev.sidestep.formats.document;

import dev.sidestep.formats.InputFiles;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;

/** Lets the fuzzer reach the skimmer, which readers use only on files larger than it makes. */
public final class Skims {
    private Skims() {}

    public static void whole(Path file) throws IOException {
        try (Reader in = InputFiles.reader(file)) {
            Skimmer.skim(in, Census.NONE, InputFiles.extension(file).equals("yaml"));
        }
    }
}
