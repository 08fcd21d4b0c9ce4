package dev.sidestep.engine.state;

import dev.sidestep.geometry.Checks;
import dev.sidestep.path.Planner;
import dev.sidestep.path.internal.PlannerAccess;
import dev.sidestep.roadmap.Roadmaps;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Link;
import dev.sidestep.world.World;
import dev.sidestep.world.internal.ChangeLog;
import dev.sidestep.world.internal.Footprints;
import dev.sidestep.world.internal.Terrain;
import dev.sidestep.world.internal.TerrainView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The engine's one way into the world: walls, links, roadmaps, footprints, and the news of their changes. */
public final class Level {
    public static final int GROUND_FLOOR = Terrain.GROUND_FLOOR;

    private final Planner planner;
    private final Terrain terrain;
    private final Roadmaps roadmaps;
    /** By team, for the many agents that avoid every layer. */
    private final Walls[] usual = new Walls[Checks.TEAMS];
    /** By team, for each other choice of layers that an agent has made. */
    private Walls[][] choosy = new Walls[0][];

    private int[] choices = new int[0];

    Level(Planner planner) {
        this.planner = planner;
        terrain = Terrain.of(planner.world());
        roadmaps = PlannerAccess.roadmaps(planner);
        fill(usual, AgentState.ALL_LAYERS);
    }

    private void fill(Walls[] byTeam, int layers) {
        TerrainView view = new TerrainView(terrain, layers, null);
        Arrays.setAll(byTeam, team -> new TerrainWalls(view, Terrain.team(team)));
    }

    /** Makes ready for agents that avoid these layers, so that the parallel phases find their walls. */
    public void admitLayers(int avoids) {
        int at = Arrays.binarySearch(choices, avoids);
        if (avoids == AgentState.ALL_LAYERS || at >= 0) {
            return;
        }
        List<Walls[]> all = new ArrayList<>(List.of(choosy));
        all.add(~at, new Walls[Checks.TEAMS]);
        fill(all.get(~at), avoids);
        choosy = all.toArray(Walls[][]::new);
        choices = IntStream.concat(Arrays.stream(choices), IntStream.of(avoids))
                .sorted()
                .toArray();
    }

    public Walls walls(AgentState agent) {
        return (agent.avoids == AgentState.ALL_LAYERS ? usual : choosy[Arrays.binarySearch(choices, agent.avoids)])
                [agent.team];
    }

    public Planner planner() {
        return planner;
    }

    public World world() {
        return planner.world();
    }

    public Bounds bounds() {
        return terrain.bounds();
    }

    public Roadmaps roadmaps() {
        return roadmaps;
    }

    /** The link with this number, unless it has been removed. */
    public @Nullable Link link(int id) {
        return terrain.link(id);
    }

    public boolean isFlat() {
        return terrain.costs().isFlat();
    }

    /** Whether the straight line is the least that any way can cost. */
    public boolean isPlain() {
        return isFlat() && terrain.nextLinkId() == 0;
    }

    /** A hash of the world's contents. */
    public long fingerprint() {
        return terrain.fingerprint().value();
    }

    /** The host's edits. Their masks are teams. */
    public ChangeLog edits() {
        return terrain.solids().log();
    }

    /** The coming and going of footprints. Their masks are layers. */
    public ChangeLog footfalls() {
        return terrain.footprints().sheet().log();
    }

    /** How many changes of either kind there have been. */
    public long changes() {
        return edits().count() + footfalls().count();
    }

    public Footprints footprints() {
        return terrain.footprints();
    }
}
