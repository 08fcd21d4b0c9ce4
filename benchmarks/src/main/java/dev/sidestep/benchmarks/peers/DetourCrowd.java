package dev.sidestep.benchmarks.peers;

import dev.sidestep.crowd.Agent;
import dev.sidestep.world.Bounds;
import java.util.List;
import org.recast4j.detour.FindNearestPolyResult;
import org.recast4j.detour.NavMesh;
import org.recast4j.detour.crowd.Crowd;
import org.recast4j.detour.crowd.CrowdAgent;
import org.recast4j.detour.crowd.CrowdAgentParams;
import org.recast4j.detour.crowd.CrowdConfig;
import org.recast4j.detour.crowd.ObstacleAvoidanceQuery.ObstacleAvoidanceParams;

/** recast4j's crowd at its lowest avoidance quality, with the starts and goals of one of ours. */
public final class DetourCrowd {
    /** Ours, between centres. */
    private static final float RANGE = 2.25f;

    /** The largest radius that it is told of sets its grid. Cells for this one suit the range, and halve its time. */
    private static final float GRID_RADIUS = 1;

    private final Crowd crowd;

    public DetourCrowd(Bounds ground, List<Agent> layout) {
        NavMesh mesh = RecastMeshes.of(ground);
        crowd = new Crowd(new CrowdConfig(GRID_RADIUS), mesh);
        ObstacleAvoidanceParams lowest = new ObstacleAvoidanceParams();
        lowest.velBias = 0.5f;
        lowest.adaptiveDivs = 5;
        lowest.adaptiveRings = 2;
        lowest.adaptiveDepth = 1;
        crowd.setObstacleAvoidanceParams(0, lowest);
        DetourPaths paths = new DetourPaths(mesh);
        for (Agent ours : layout) {
            CrowdAgent agent = crowd.addAgent(new float[] {(float) ours.x(), 0, (float) ours.y()}, settings(ours));
            FindNearestPolyResult goal = paths.locate(ours.goalX(), ours.goalY());
            crowd.requestMoveTarget(agent, goal.getNearestRef(), goal.getNearestPos());
        }
    }

    public void step(double seconds) {
        crowd.update((float) seconds, null);
    }

    /** The share of agents that go at over a tenth of their speed. */
    public double movingShare() {
        return crowd.getActiveAgents().stream()
                .mapToInt(agent -> Math.hypot(agent.vel[0], agent.vel[2]) > 0.1 * agent.params.maxSpeed ? 1 : 0)
                .average()
                .orElse(0);
    }

    private static CrowdAgentParams settings(Agent ours) {
        CrowdAgentParams settings = new CrowdAgentParams();
        settings.radius = (float) ours.radius();
        settings.height = RecastMeshes.HEIGHT;
        settings.maxSpeed = (float) ours.speed();
        settings.maxAcceleration = 8;
        settings.collisionQueryRange = RANGE;
        settings.pathOptimizationRange = 30 * settings.radius;
        settings.updateFlags =
                CrowdAgentParams.DT_CROWD_ANTICIPATE_TURNS | CrowdAgentParams.DT_CROWD_OBSTACLE_AVOIDANCE;
        return settings;
    }
}
