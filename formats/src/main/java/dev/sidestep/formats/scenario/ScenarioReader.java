package dev.sidestep.formats.scenario;

import dev.sidestep.formats.Limits;
import dev.sidestep.formats.document.Node;
import dev.sidestep.formats.internal.ForeignFormats;
import dev.sidestep.formats.maps.MapOptions;
import dev.sidestep.path.Sampler;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads a scenario from JSON or YAML. Every fault is a {@link dev.sidestep.formats.BadInputException}. */
public final class ScenarioReader {
    static final String[] KEYS = {
        "$schema",
        "version",
        "description",
        "seed",
        "duration",
        "timestep",
        "world",
        "roadmap",
        "agents",
        "sources",
        "lines",
        "measurements",
        "events",
        "view"
    };

    private ScenarioReader() {}

    public static Scenario read(Path file) {
        return read(file, MapOptions.DEFAULT);
    }

    /** Options other than the defaults win over the file's {@code resolution}, {@code level} and {@code solid}. */
    public static Scenario read(Path file, MapOptions options) {
        Node root = Node.read(file, new ScenarioCensus(file));
        if (!root.isObject() || !root.has("world")) {
            // Some are written in JSON, and some in what YAML takes for one long string.
            ForeignFormats.refuseByName(file);
            ForeignFormats.refuseByContent(file);
        }
        return read(root, file, options, false);
    }

    /** @param isMapApart as in a snapshot, whose document has been checked against its map before */
    static Scenario read(Node root, Path file, MapOptions options, boolean isMapApart) {
        checkVersion(root);
        root.allowKeys(KEYS);
        Node roadmap = section(root, "roadmap", "nodes", "sampler");
        WorldReader worldReader = new WorldReader();
        WorldSpec world = worldReader.read(root.get("world"), file, options, isMapApart);
        Places places = worldReader.places();
        List<Node> listed = root.items("agents");
        List<AgentEntry> entries = AgentReader.withoutGoals(listed, places);
        Set<String> bareNumberIds = AgentReader.bareNumberIds(listed);
        GoalKeys goals =
                new GoalKeys(new AgentNumbers(entries, bareNumberIds)::single, new SceneryIds(world)::obstacle, places);
        List<AgentEntry> agents = AgentReader.withGoals(entries, listed, goals);
        List<Source> sources = root.items("sources").stream()
                .map(node -> AgentReader.source(node, goals))
                .toList();
        return new Scenario(
                file.toString(),
                root.text("description", ""),
                root.has("seed") ? root.get("seed").whole() : Scenario.DEFAULT_SEED,
                root.positive("duration", Scenario.DEFAULT_DURATION),
                root.has("timestep") ? timestep(root.get("timestep")) : Scenario.DEFAULT_TIMESTEP,
                roadmap.has("nodes") ? roadmap.get("nodes").integer(0, Limits.NODES) : Scenario.DEFAULT_NODES,
                Values.choice(roadmap, "sampler", Sampler.COMPLETE),
                world,
                agents,
                sources,
                lines(root.items("lines"), places),
                new EventReader(world, isMapApart, worldReader, new AgentNumbers(agents, bareNumberIds))
                        .read(root.items("events")),
                section(root, "view", "layers").items("layers").stream()
                        .map(Node::text)
                        .toList(),
                MeasurementKeys.read(root.items("measurements"), worldReader));
    }

    /** Comes before the keys are checked, because a newer file's new keys are not misspellings. */
    private static void checkVersion(Node root) {
        Node version = root.find("version");
        if (version != null && version.integer(1, Integer.MAX_VALUE) > Scenario.VERSION) {
            throw version.error("is " + version.whole() + ", but this Sidestep reads version " + Scenario.VERSION
                    + "; use a newer one");
        }
    }

    private static Node section(Node root, String key, String... allowed) {
        Node section = root.has(key) ? root.get(key) : Node.parse(key, "{}");
        section.allowKeys(allowed);
        return section;
    }

    /** A number, or a fraction such as "1/60", which no decimal gives exactly. */
    private static double timestep(Node node) {
        if (node.isText() && node.text().matches("1 ?/ ?[1-9]\\d{0,5}")) {
            return 1.0 / Integer.parseInt(node.text().replaceAll(".*[/ ]", ""));
        }
        return Values.size(node);
    }

    private static List<CountingLine> lines(List<Node> nodes, Places places) {
        List<CountingLine> lines = new ArrayList<>();
        Set<String> ids = new HashSet<>();
        for (Node node : nodes) {
            node.allowKeys("id", "from", "to");
            String id = Values.newId(node, ids);
            Places.Point from = places.anyPoint(node.get("from"));
            Places.Point to = places.anyPoint(node.get("to"));
            if (Double.isNaN(from.z()) != Double.isNaN(to.z())) {
                throw node.error("has a height at one end; it needs one at both, or at neither");
            }
            if (from.x() == to.x() && from.y() == to.y()) {
                throw node.error("has no length; \"from\" and \"to\" must differ");
            }
            lines.add(new CountingLine(
                    id == null ? "line " + lines.size() : id,
                    from.x(),
                    from.y(),
                    to.x(),
                    to.y(),
                    (from.z() + to.z()) / 2));
        }
        return lines;
    }
}
