package dev.sidestep.formats.scenario;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.InputFiles;
import dev.sidestep.formats.Spelling;
import dev.sidestep.formats.document.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The scenarios in the folder that the property {@code sidestep.demos} names; the launcher sets it. */
public final class Demos {
    private static final String SUFFIX = ".json";

    private Demos() {}

    /** In alphabetical order; none if the folder is missing. */
    public static List<String> names() {
        if (!Files.isDirectory(folder())) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder())) {
            return files.filter(file -> InputFiles.extension(file).equals("json"))
                    .map(file -> String.valueOf(file.getFileName()))
                    .map(name -> name.substring(0, name.length() - SUFFIX.length()))
                    .sorted()
                    .toList();
        } catch (IOException failure) {
            throw BadInputException.cannot("read", folder(), failure);
        }
    }

    public static String description(String name) {
        return Node.read(file(name)).text("description", "");
    }

    public static Scenario open(String name) {
        return ScenarioReader.read(file(name)).withName(name);
    }

    private static Path file(String name) {
        if (!names().contains(name)) {
            throw new BadInputException(
                    "there is no file or demo named " + Spelling.quote(name) + Spelling.hint(name, names()));
        }
        return folder().resolve(name + SUFFIX);
    }

    private static Path folder() {
        return Path.of(System.getProperty("sidestep.demos", "assets/demos"));
    }
}
