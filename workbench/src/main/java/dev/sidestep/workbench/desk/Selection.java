package dev.sidestep.workbench.desk;

import dev.sidestep.crowd.Agent;
import dev.sidestep.renderer.Frame;
import dev.sidestep.workbench.edit.Stage;
import dev.sidestep.world.Area;
import dev.sidestep.world.Link;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Shape;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Some agents, by id, or one obstacle, area or link; and perhaps one corner of that. */
public final class Selection {
    private final NavigableSet<Integer> agentIds = new TreeSet<>();
    private @Nullable Obstacle obstacle;
    private @Nullable Area area;
    private @Nullable Link link;
    private int corner = -1;

    public void clear() {
        agentIds.clear();
        forgetShapes();
    }

    public void addAgent(int id) {
        forgetShapes();
        agentIds.add(id);
    }

    public void select(Obstacle chosen) {
        clear();
        obstacle = chosen;
    }

    public void select(Area chosen) {
        clear();
        area = chosen;
    }

    public void select(Link chosen) {
        clear();
        link = chosen;
    }

    /** By its number among the selected shape's corners, or -1 for none. */
    public void selectCorner(int number) {
        corner = number;
    }

    public int corner() {
        return corner;
    }

    public @Nullable Link link() {
        return link != null && link.isPresent() ? link : null;
    }

    /** That of the selected obstacle or area. */
    public int floor() {
        return obstacle != null ? obstacle.floor() : area != null ? area.floor() : 0;
    }

    public NavigableSet<Integer> agentIds() {
        return agentIds;
    }

    /** The index in the frame of the agent to inspect, or -1. */
    public int inspected(Frame frame) {
        for (int id : agentIds) {
            int index = frame.indexOf(id);
            if (index >= 0) {
                return index;
            }
        }
        return -1;
    }

    /** The selected agents that are still present. */
    public List<Agent> agents(Stage stage) {
        return stage.simulation().crowd().agents().stream()
                .filter(agent -> agentIds.contains(agent.id()))
                .toList();
    }

    public @Nullable Obstacle obstacle() {
        return obstacle != null && obstacle.isPresent() ? obstacle : null;
    }

    public @Nullable Area area() {
        return area != null && area.isPresent() ? area : null;
    }

    /** The selected obstacle's or area's shape. */
    public @Nullable Shape shape() {
        if (obstacle != null && obstacle.isPresent()) {
            return obstacle.shape();
        }
        return area != null && area.isPresent() ? area.shape() : null;
    }

    void forgetShapes() {
        obstacle = null;
        area = null;
        link = null;
        corner = -1;
    }
}
