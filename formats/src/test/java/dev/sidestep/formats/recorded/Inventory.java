package dev.sidestep.formats.recorded;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.world.Circle;
import dev.sidestep.world.Grid;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Shape;
import dev.sidestep.world.Wall;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What must outlive any engine, as lines of text. It uses the first release's API alone, so every release can write it. */
final class Inventory {
    private Inventory() {}

    static List<String> of(Crowd crowd) {
        List<String> lines = new ArrayList<>();
        World world = crowd.world();
        lines.add(line("clock", crowd.steps(), crowd.time()));
        lines.add(line(
                "bounds",
                world.bounds().minX(),
                world.bounds().minY(),
                world.bounds().maxX(),
                world.bounds().maxY()));
        world.obstacles().forEach(obstacle -> lines.add(line("obstacle", describe(obstacle.shape()))));
        world.areas().forEach(area -> lines.add(line("area", describe(area.shape()), area.cost(), area.closedTeams())));
        world.links().forEach(link -> lines.add(line("link", link.id(), describe(link.spec()))));
        for (Agent agent : crowd.agents()) {
            lines.add(line("agent", agent.id(), traits(agent)));
            lines.add(line(
                    "  pose",
                    agent.x(),
                    agent.y(),
                    agent.velocityX(),
                    agent.velocityY(),
                    Math.round(1e4 * agent.heading())));
            lines.add(line("  order", order(agent)));
        }
        for (int i = 0; i < crowd.eventCount(); i++) {
            lines.add(line("event", crowd.eventType(i), crowd.eventAgent(i).id()));
        }
        return lines;
    }

    private static String traits(Agent agent) {
        return line(
                agent.radius(),
                agent.speed(),
                agent.maxSpeed(),
                agent.team(),
                agent.priority(),
                agent.isImmovable(),
                agent.onArrival(),
                agent.avoidance(),
                agent.control(),
                agent.layer(),
                agent.avoids(),
                agent.userValue());
    }

    private static String order(Agent agent) {
        String state = agent.hasArrived()
                ? "arrived"
                : agent.status() == AgentStatus.ON_LINK
                        ? "on link " + agent.link().id()
                        : "-";
        if (agent.followed() != null) {
            return line("follow", agent.followed().id(), state);
        } else if (agent.hasGoal()) {
            return line("goal", agent.goalX(), agent.goalY(), agent.waypointCount(), state);
        } else if (agent.behavior() != null) {
            return line("behavior", agent.behavior(), state);
        }
        return line(agent.status() == AgentStatus.STEERING ? "velocity" : "none", state);
    }

    private static String describe(LinkSpec link) {
        return line(
                Arrays.toString(link.from()),
                Arrays.toString(link.to()),
                link.isOneWay(),
                link.isPlayedByHost(),
                link.costOr(-1),
                link.durationOr(-1));
    }

    private static String describe(Shape shape) {
        if (shape instanceof Circle circle) {
            return line("circle", circle.x(), circle.y(), circle.radius());
        } else if (shape instanceof Wall wall) {
            return line("wall", Arrays.toString(wall.points()));
        } else if (shape instanceof Polygon polygon) {
            return line(
                    "polygon",
                    Arrays.toString(polygon.outline()),
                    Arrays.deepToString(polygon.holes().toArray()));
        }
        Grid grid = (Grid) shape;
        String cells = IntStream.range(0, grid.columns() * grid.rows())
                .mapToObj(cell -> grid.isBlocked(cell % grid.columns(), cell / grid.columns()) ? "@" : ".")
                .collect(Collectors.joining());
        return line("grid", grid.columns(), grid.originX(), grid.originY(), grid.cellSize(), cells);
    }

    /** In hexadecimal, since JDKs differ in the decimals that they print. */
    private static String line(Object... words) {
        return Arrays.stream(words)
                .map(word -> word instanceof Double number ? Double.toHexString(number) : word.toString())
                .collect(Collectors.joining(" "));
    }
}
