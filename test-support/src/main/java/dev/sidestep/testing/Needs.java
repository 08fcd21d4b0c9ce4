package dev.sidestep.testing;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;

/** Skips a test, saying why, when the machine lacks something. {@code -Dsidestep.noSkips=true} fails it instead. */
public final class Needs {
    private Needs() {}

    /** Goes on only if {@code present}; {@code what} completes "this test needs ...". */
    public static void that(boolean present, String what) {
        if (present) {
            return;
        }
        if (Boolean.getBoolean("sidestep.noSkips")) {
            Assertions.fail("Skips are forbidden, and this test needs " + what);
        }
        System.err.println("Skipped a test that needs " + what);
        Assumptions.abort("this test needs " + what);
    }

    /** A file or folder of the sample data beside the checkout, such as {@code maps/grid/arena.map}. */
    public static Path shared(String relative) {
        Path path = projectRoot().resolveSibling("shared").resolve(relative);
        that(Files.exists(path), "../shared/" + relative);
        return path;
    }

    /** The checkout's top folder. */
    public static Path projectRoot() {
        for (Path folder = Path.of("").toAbsolutePath(); folder != null; folder = folder.getParent()) {
            if (Files.isDirectory(folder.resolve("planner-core"))) {
                return folder;
            }
        }
        throw new IllegalStateException("tests must run inside the checkout");
    }
}
