package dev.sidestep.formats.report;

import dev.sidestep.formats.document.Json;
import dev.sidestep.path.Planner;
import dev.sidestep.path.RoadmapView;
import java.util.Map;

/** What the reports of runs and of searches share. */
public final class Reports {
    public static final int VERSION = 1;

    private Reports() {}

    public static Map<String, Object> roadmap(Planner planner, double radius, long buildNanos) {
        RoadmapView roadmap = planner.roadmap(radius);
        return Json.object("nodes", roadmap.nodeCount(), "edges", roadmap.edgeCount(), "buildMs", buildNanos / 1e6);
    }
}
