package dev.sidestep.cli;

import dev.sidestep.formats.paths.Query;
import dev.sidestep.formats.plot.SvgPlot;
import dev.sidestep.path.PathStatus;
import dev.sidestep.path.RoadmapView;
import java.util.List;
import java.util.Map;

/** One kind of route for the plan command, whose answers are of type {@code A}. */
interface Router<A> {
    /** Builds all that queries need. */
    void prepare();

    RoadmapView roadmap();

    boolean isThreadSafe();

    A plan(Query query);

    PathStatus status(A answer);

    double length(A answer);

    Map<String, Object> record(int query, A answer);

    void draw(SvgPlot plot, List<A> answers);
}
