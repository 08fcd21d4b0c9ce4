package dev.sidestep.formats.scenario;

import dev.sidestep.formats.Heights;
import dev.sidestep.formats.document.Node;
import dev.sidestep.world.Polygon;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads and writes measurement areas. */
final class MeasurementKeys {
    static final String[] KEYS = Values.join(FloorKeys.PART_KEYS, "id", "floor", "z", "interval");

    private MeasurementKeys() {}

    static List<MeasurementArea> read(List<Node> nodes, WorldReader world) {
        List<MeasurementArea> areas = new ArrayList<>();
        Set<String> ids = new HashSet<>();
        for (Node node : nodes) {
            node.allowKeys(KEYS);
            String id = Values.newId(node, ids);
            Polygon shape = shape(node, world);
            areas.add(new MeasurementArea(
                    id == null ? "area " + areas.size() : id,
                    shape,
                    world.places().heightOf(node, shape),
                    node.has("interval") ? Values.size(node.get("interval")) : MeasurementArea.DEFAULT_INTERVAL));
        }
        return areas;
    }

    private static Polygon shape(Node node, WorldReader world) {
        try {
            return world.ground(node);
        } catch (IllegalArgumentException refusal) {
            throw node.error("cannot be used: " + refusal.getMessage());
        }
    }

    static Map<String, Object> write(MeasurementArea area) {
        Map<String, Object> out = WorldWriter.shape(area.id(), area.shape());
        ScenarioWriter.putUnless(out, "z", area.z(), Heights.NONE);
        ScenarioWriter.putUnless(out, "interval", area.interval(), MeasurementArea.DEFAULT_INTERVAL);
        return out;
    }
}
