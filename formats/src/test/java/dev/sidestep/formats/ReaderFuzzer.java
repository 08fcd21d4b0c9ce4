package dev.sidestep.formats;

import dev.sidestep.crowd.Kernel;
import dev.sidestep.formats.maps.MapFiles;
import dev.sidestep.formats.maps.MapOptions;
import dev.sidestep.formats.movingai.ScenFile;
import dev.sidestep.formats.paths.QueryFiles;
import dev.sidestep.formats.scenario.ScenarioReader;
import dev.sidestep.formats.scenario.ScenarioWriter;
import dev.sidestep.formats.simulation.Snapshots;
import dev.sidestep.formats.trajectory.TrajectoryReader;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32C;

/** A Jazzer target: whatever the bytes, a reader gives a result or a {@link BadInputException}. */
public final class ReaderFuzzer {
    private static Path file;

    private ReaderFuzzer() {}

    /** The one argument is the file to write each input to; its extension chooses the reader. */
    public static void fuzzerInitialize(String[] args) {
        file = Path.of(args[0]);
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        Files.write(file, InputFiles.extension(file).equals("snapshot") ? resealed(input) : input);
        Path saved = file.resolveSibling("saved.json");
        try {
            switch (InputFiles.extension(file)) {
                case "csv" -> QueryFiles.readCsv(file);
                case "trajectory" -> readAll(TrajectoryReader.open(file));
                case "scen" -> ScenFile.read(file);
                case "snapshot" -> Snapshots.read(file, 1, Kernel.SCALAR).close();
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

    private static void readAll(TrajectoryReader steps) {
        while (!steps.nextStep().isEmpty()) {
            // Reading is the test.
        }
    }

    /** Puts a snapshot's length and checksum right, or no input would get past them to the contents. */
    private static byte[] resealed(byte[] input) {
        int magic = 0;
        while (magic < input.length && input[magic] != 0) {
            magic++;
        }
        if (input.length < magic + 3 * Integer.BYTES) {
            return input;
        }
        ByteBuffer bytes = ByteBuffer.wrap(input.clone()).putInt(magic + Integer.BYTES, input.length);
        CRC32C checksum = new CRC32C();
        checksum.update(bytes.array(), 0, input.length - Integer.BYTES);
        return bytes.putInt(input.length - Integer.BYTES, (int) checksum.getValue())
                .array();
    }
}
