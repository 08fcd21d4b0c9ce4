package dev.sidestep.cli;

import dev.sidestep.arena.ArenaServer;
import dev.sidestep.arena.Contestant;
import dev.sidestep.steering.Insight;
import dev.sidestep.workbench.Figure;
import dev.sidestep.workbench.LiveWindow;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.List;

/** Shows an arena's bodies and their vision cones while its server runs. */
final class ArenaWindow {
    /** Beyond this many, cones hide more than they show. Agents come before bots. */
    private static final int MOST_CONES = 8;

    private final ArenaServer server;
    private final World world;
    private List<Contestant> shown = List.of();
    private List<Figure> figures = List.of();

    private ArenaWindow(ArenaServer server, World world) {
        this.server = server;
        this.world = world;
    }

    /** Returns once the window is closed or the server has finished. */
    static void show(ArenaServer server, World world, boolean yDown) {
        LiveWindow.show("arena", world, yDown, new ArenaWindow(server, world)::figures, server::isFinished);
    }

    private List<Figure> figures() {
        List<Contestant> now = server.contestants();
        if (!now.equals(shown)) {
            shown = now;
            figures = new ArrayList<>();
            for (Contestant one : now) {
                boolean coned = now.size() - figures.size() <= MOST_CONES;
                Insight insight = coned ? new Insight(one.cone(world, now), new double[0], null) : null;
                double[] marks =
                        one.marks().stream().mapToDouble(Double::doubleValue).toArray();
                figures.add(new Figure(one.name(), one.x(), one.y(), one.heading(), one.radius(), insight, marks));
            }
        }
        return figures;
    }
}
