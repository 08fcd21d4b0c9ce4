package dev.sidestep.formats.scenario;

import dev.sidestep.crowd.OnArrival;
import dev.sidestep.formats.OutputFile;
import dev.sidestep.formats.document.Json;
import dev.sidestep.path.Sampler;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes a scenario as JSON that reads back to the same run. YAML readers take it too. Defaults are left out. */
public final class ScenarioWriter {
    private ScenarioWriter() {}

    /** The map's path is written relative to {@code file}. */
    public static void write(Scenario scenario, Path file) {
        OutputFile.write(file, Json.pretty(document(scenario, file)));
    }

    static Map<String, Object> document(Scenario scenario, Path file) {
        Map<String, Object> root = Json.object("version", Scenario.VERSION);
        putUnless(root, "description", scenario.description(), "");
        root.put("seed", scenario.seed());
        root.put("duration", scenario.duration());
        putUnless(root, "timestep", scenario.timestep(), Scenario.DEFAULT_TIMESTEP);
        root.put("world", WorldWriter.world(scenario.world(), file));
        Map<String, Object> roadmap = Json.object();
        putUnless(roadmap, "nodes", scenario.nodes(), Scenario.DEFAULT_NODES);
        putUnless(roadmap, "sampler", Values.word(scenario.sampler()), Values.word(Sampler.COMPLETE));
        putUnless(root, "roadmap", roadmap, Map.of());
        root.put("agents", scenario.agents().stream().map(ScenarioWriter::agent).toList());
        putAny(
                root,
                "sources",
                scenario.sources().stream().map(ScenarioWriter::source).toList());
        putAny(
                root,
                "lines",
                scenario.lines().stream().map(ScenarioWriter::line).toList());
        putAny(
                root,
                "measurements",
                scenario.measurements().stream().map(MeasurementKeys::write).toList());
        putAny(root, "events", events(scenario));
        putUnless(root, "view", Map.of("layers", scenario.layers()), Map.of("layers", List.of()));
        return root;
    }

    static void putUnless(Map<String, Object> object, String key, @Nullable Object value, @Nullable Object usual) {
        if (value != null && !Objects.equals(value, usual)) {
            object.put(key, value);
        }
    }

    static void putAny(Map<String, Object> object, String key, List<?> items) {
        putUnless(object, key, items, List.of());
    }

    static Map<String, Object> agent(AgentEntry agent) {
        Map<String, Object> out = Json.object();
        putUnless(out, "id", agent.id(), null);
        if (agent.start() instanceof Start.Point point) {
            out.put("start", Places.written(point.x(), point.y(), point.z()));
        } else if (agent.start() instanceof Start.Group group) {
            out.put("count", group.count());
            out.put("startArea", Places.written(group.area(), group.z()));
        }
        GoalKeys.write(out, agent.goal());
        TraitKeys.write(out, agent.traits(), GoalKeys.usualArrival(agent.goal()));
        return out;
    }

    private static Map<String, Object> source(Source source) {
        Map<String, Object> out =
                Json.object("startArea", Places.written(source.area(), source.z()), "rate", source.rate());
        putUnless(out, "from", source.from(), 0.0);
        putUnless(out, "until", source.until(), Double.POSITIVE_INFINITY);
        putUnless(out, "count", source.count(), Source.ENDLESS);
        GoalKeys.write(out, source.goal());
        TraitKeys.write(out, source.traits(), OnArrival.LEAVE);
        return out;
    }

    private static Map<String, Object> line(CountingLine line) {
        return Json.object(
                "id",
                line.id(),
                "from",
                Places.written(line.ax(), line.ay(), line.z()),
                "to",
                Places.written(line.bx(), line.by(), line.z()));
    }

    private static List<Map<String, Object>> events(Scenario scenario) {
        List<Map<String, Object>> out = new ArrayList<>();
        for (Event event : scenario.events()) {
            if (event instanceof Event.ForAgents order) {
                out.addAll(AgentEventKeys.write(order, scenario.agents()));
            } else {
                out.add(worldEvent(event));
            }
        }
        return out;
    }

    private static Map<String, Object> worldEvent(Event event) {
        Map<String, Object> out = Json.object("at", event.at());
        if (event instanceof Event.Add add) {
            out.put("add", WorldWriter.obstacle(add.obstacle()));
        } else if (event instanceof Event.AddArea add) {
            out.put("addArea", WorldWriter.area(add.area()));
        } else if (event instanceof Event.AddLink add) {
            out.put("addLink", WorldWriter.link(add.link()));
        } else if (event instanceof Event.Reshape reshape) {
            out.putAll(Json.object("reshape", reshape.id(), "to", WorldWriter.shape(null, reshape.shape())));
        } else if (event instanceof Event.Cells cells) {
            out.put(cells.blocked() ? "fill" : "dig", Json.points(cells.xy()));
        } else if (event instanceof Event.Open open) {
            out.putAll(Json.object("obstacle", open.id(), "openTo", AreaEntry.teams(open.teams())));
        } else if (event instanceof Event.OpenMap open) {
            out.put("openMapTo", AreaEntry.teams(open.teams()));
        } else if (event instanceof Event.SpeedFactor speed) {
            out.putAll(Json.object("area", speed.id(), "speedFactor", speed.factor()));
        } else if (event instanceof Event.Budget budget) {
            out.put("workBudget", budget.units());
        } else if (event instanceof Event.Remove remove) {
            out.put("remove", remove.id());
        } else if (event instanceof Event.Move move) {
            out.putAll(Json.object("move", move.id(), "by", List.of(move.dx(), move.dy())));
            putUnless(out, "over", move.seconds(), 0.0);
        } else if (event instanceof Event.Close close) {
            out.put(close.teams() == 0 ? "open" : "close", close.id());
            if (close.teams() != 0 && close.teams() != AreaEntry.ALL_TEAMS) {
                out.put("teams", AreaEntry.teams(close.teams()));
            }
        } else if (event instanceof Event.Cost cost) {
            out.putAll(Json.object("area", cost.id(), "cost", cost.cost()));
        }
        return out;
    }
}
