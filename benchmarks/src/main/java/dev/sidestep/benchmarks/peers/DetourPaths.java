package dev.sidestep.benchmarks.peers;

import java.util.List;
import org.recast4j.detour.DefaultQueryFilter;
import org.recast4j.detour.DefaultQueryHeuristic;
import org.recast4j.detour.FindNearestPolyResult;
import org.recast4j.detour.NavMesh;
import org.recast4j.detour.NavMeshQuery;
import org.recast4j.detour.QueryFilter;
import org.recast4j.detour.QueryHeuristic;
import org.recast4j.detour.Result;
import org.recast4j.detour.StraightPathItem;

/** recast4j's path queries. */
public final class DetourPaths {
    private static final float[] REACH = {2, 4, 2};
    private static final int MOST_CORNERS = 4096;

    /** It leans on its estimate as much as our search does. */
    private static final QueryHeuristic HEURISTIC = new DefaultQueryHeuristic(1.02f);

    private final NavMeshQuery query;
    private final QueryFilter filter = new DefaultQueryFilter();

    public DetourPaths(NavMesh mesh) {
        query = new NavMeshQuery(mesh);
    }

    public FindNearestPolyResult locate(double x, double y) {
        return locate(x, y, 0);
    }

    public FindNearestPolyResult locate(double x, double y, double z) {
        return query.findNearestPoly(new float[] {(float) x, (float) z, (float) y}, REACH, filter).result;
    }

    /** The length of the path from {@code findPath} and {@code findStraightPath}; NaN if it does not get there. */
    public double length(FindNearestPolyResult from, FindNearestPolyResult to) {
        Result<List<Long>> corridor = query.findPath(
                from.getNearestRef(),
                to.getNearestRef(),
                from.getNearestPos(),
                to.getNearestPos(),
                filter,
                HEURISTIC,
                0,
                0);
        if (corridor.failed() || corridor.status.isPartial()) {
            return Double.NaN;
        }
        List<StraightPathItem> corners = query.findStraightPath(
                        from.getNearestPos(), to.getNearestPos(), corridor.result, MOST_CORNERS, 0)
                .result;
        double length = 0;
        for (int i = 1; i < corners.size(); i++) {
            double dx = corners.get(i).getPos()[0] - corners.get(i - 1).getPos()[0];
            double dz = corners.get(i).getPos()[2] - corners.get(i - 1).getPos()[2];
            length += Math.sqrt(dx * dx + dz * dz);
        }
        return length;
    }
}
