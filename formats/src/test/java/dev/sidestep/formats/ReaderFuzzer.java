package dev.sidestep.formats;

import dev.sidestep.formats.maps.MapFiles;
import dev.sidestep.formats.maps.MapOptions;
import dev.sidestep.formats.movingai.ScenFile;
import dev.sidestep.formats.paths.QueryFiles;
import dev.sidestep.formats.scenario.ScenarioReader;
import dev.sidestep.formats.scenario.ScenarioWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A Jazzer target: whatever the bytes, a reader gives a result or a {@link BadInputException}. */
public final class ReaderFuzzer {
    private static Path file;

    private ReaderFuzzer() {}

    /** The one argument is the file to write each input to; its extension chooses the reader. */
    public static void fuzzerInitialize(String[] args) {
        file = Path.of(args[0]);
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        Files.write(file, input);
        Path saved = file.resolveSibling("saved.json");
        try {
            switch (InputFiles.extension(file)) {
                case "csv" -> QueryFiles.readCsv(file);
                case "scen" -> ScenFile.read(file);
                default -> {
                    if (MapFiles.isMap(file)) {
                        MapFiles.open(file, MapOptions.DEFAULT);
                    } else {
                        ScenarioWriter.write(ScenarioReader.read(file), saved);
                    }
                }
            }
        } catch (BadInputException refused) {
            return;
        }
        if (Files.exists(saved)) {
            // Outside the catch: what we wrote ourselves must never be refused.
            ScenarioReader.read(saved);
            Files.delete(saved);
        }
    }
}
