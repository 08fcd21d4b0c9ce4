package dev.sidestep.formats.scenario;

import dev.sidestep.formats.document.Node;
import dev.sidestep.formats.maps.MeshOptions;
import java.util.Map;

/** Reads and writes the keys of a {@code world} that go with a 3D level. */
final class MeshKeys {
    static final String[] KEYS = {"height", "climb", "slope", "cellSize"};

    private static final MeshOptions USUAL = MeshOptions.DEFAULT;

    private MeshKeys() {}

    /** Given values other than the defaults win over the file's. */
    static MeshOptions read(Node world, MeshOptions given) {
        if (world.nonNegative("slope", 0) >= 90) {
            throw world.get("slope").mustBe("less than 90 degrees");
        }
        return new MeshOptions(
                world.has("height") && given.height() == USUAL.height()
                        ? Values.size(world.get("height"))
                        : given.height(),
                given.climb() == USUAL.climb() ? world.nonNegative("climb", given.climb()) : given.climb(),
                given.slope() == USUAL.slope() ? world.nonNegative("slope", given.slope()) : given.slope(),
                world.has("cellSize") && given.cellSize() == null
                        ? Double.valueOf(Values.size(world.get("cellSize")))
                        : given.cellSize());
    }

    static void write(Map<String, Object> world, MeshOptions options) {
        ScenarioWriter.putUnless(world, "height", options.height(), USUAL.height());
        ScenarioWriter.putUnless(world, "climb", options.climb(), USUAL.climb());
        ScenarioWriter.putUnless(world, "slope", options.slope(), USUAL.slope());
        ScenarioWriter.putUnless(world, "cellSize", options.cellSize(), null);
    }
}
