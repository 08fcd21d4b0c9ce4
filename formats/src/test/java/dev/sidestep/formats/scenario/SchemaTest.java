package dev.sidestep.formats.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.formats.InputFiles;
import dev.sidestep.formats.document.Node;
import dev.sidestep.testing.Needs;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SchemaTest {
    private static final Map<String, String[]> KEYS = Map.of(
            "", ScenarioReader.KEYS,
            "world", WorldReader.KEYS,
            "obstacle", WorldReader.OBSTACLE_KEYS,
            "area", WorldReader.AREA_KEYS,
            "link", WorldReader.LINK_KEYS,
            "agent", AgentReader.KEYS,
            "source", AgentReader.SOURCE_KEYS,
            "waypoint", GoalKeys.WAYPOINT_KEYS,
            "shape", WorldReader.SHAPE_KEYS,
            "event", EventReader.KEYS);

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
