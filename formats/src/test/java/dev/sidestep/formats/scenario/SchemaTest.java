package dev.sidestep.formats.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.formats.InputFiles;
import dev.sidestep.formats.document.Node;
import dev.sidestep.testing.Needs;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SchemaTest {
    private static final Map<String, String[]> KEYS = Map.ofEntries(
            Map.entry("", ScenarioReader.KEYS),
            Map.entry("world", WorldReader.KEYS),
            Map.entry("floor", FloorKeys.KEYS),
            Map.entry("part", FloorKeys.PART_KEYS),
            Map.entry("heights", FloorKeys.HEIGHTS_KEYS),
            Map.entry("seam", FloorKeys.SEAM_KEYS),
            Map.entry("obstacle", WorldReader.OBSTACLE_KEYS),
            Map.entry("area", WorldReader.AREA_KEYS),
            Map.entry("link", WorldReader.LINK_KEYS),
            Map.entry("agent", AgentReader.KEYS),
            Map.entry("source", AgentReader.SOURCE_KEYS),
            Map.entry("waypoint", GoalKeys.WAYPOINT_KEYS),
            Map.entry("shape", WorldReader.SHAPE_KEYS),
            Map.entry("measurement", MeasurementKeys.KEYS),
            Map.entry("event", EventReader.KEYS));

    @Test
    void theSchemaHasExactlyTheKeysThatTheReaderTakes() {
        Node schema = Node.read(Needs.projectRoot().resolve("docs/scenario.schema.json"));
        KEYS.forEach((kind, keys) -> {
            Node definition =
                    kind.isEmpty() ? schema : schema.get("definitions").get(kind);
            assertThat(definition.get("properties").keys()).as(kind).containsExactlyInAnyOrder(keys);
        });
    }

    @Test
    void theManualExplainsEveryKey() {
        String manual = InputFiles.text(Needs.projectRoot().resolve("docs/scenarios.md"));
        KEYS.values().forEach(keys -> assertThat(keys).allMatch(key -> manual.contains(key + "`")));
    }
}
