package dev.sidestep.engine.state;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.geometry.Capsules;
import dev.sidestep.geometry.Checks;
import dev.sidestep.geometry.Planar;
import dev.sidestep.path.Planner;
import dev.sidestep.path.internal.PlannerAccess;
import dev.sidestep.roadmap.Roadmaps;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Link;
import dev.sidestep.world.World;
import dev.sidestep.world.internal.ChangeReader;
import dev.sidestep.world.internal.CostField;
import dev.sidestep.world.internal.Floors;
import dev.sidestep.world.internal.Footprints;
import dev.sidestep.world.internal.Poses;
import dev.sidestep.world.internal.Stamps;
import dev.sidestep.world.internal.Terrain;
import dev.sidestep.world.internal.TerrainView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The engine's one way into the world: walls, links, roadmaps, footprints, and the news of their changes. */
public final class Level {

    private final Planner planner;
    private final Terrain terrain;
    private final Roadmaps roadmaps;
    private final Stamps stamps;

    /** By team and then by team again, as walls and as scenery, for the many agents that avoid every layer. */
    private final Walls[] usual = new Walls[2 * Checks.TEAMS];
    /** By team, for each other choice of layers that an agent has made. */
    private Walls[][] choosy = new Walls[0][];

    private int[] choices = new int[0];

    Level(Planner planner) {
        this.planner = planner;
        terrain = Terrain.of(planner.world());
        roadmaps = PlannerAccess.roadmaps(planner);
        roadmaps.doWithoutAtlases();
        stamps = new Stamps(terrain.floors());
        fill(usual, AgentState.ALL_LAYERS);
    }

    private void fill(Walls[] byTeam, int layers) {
        TerrainView view = new TerrainView(terrain, layers, null);
        TerrainView stamped = new TerrainView(terrain, stamps, layers, null);
        for (int team = 0; team < Checks.TEAMS; team++) {
            byTeam[team] = new TerrainWalls(view, Terrain.team(team));
            byTeam[Checks.TEAMS + team] = new TerrainWalls(stamped, Terrain.teamAmongStamps(team));
        }
    }

    /** Makes ready for agents that avoid these layers, so that the parallel phases find their walls. */
    public void admitLayers(int avoids) {
        int at = Arrays.binarySearch(choices, avoids);
        if (avoids == AgentState.ALL_LAYERS || at >= 0) {
            return;
        }
        List<Walls[]> all = new ArrayList<>(List.of(choosy));
        all.add(~at, new Walls[usual.length]);
        fill(all.get(~at), avoids);
        choosy = all.toArray(new Walls[0][]);
        choices = IntStream.concat(Arrays.stream(choices), IntStream.of(avoids))
                .sorted()
                .toArray();
    }

    Walls walls(AgentState agent) {
        return choiceOf(agent)[agent.team];
    }

    /** The walls as routes have them, without the obstacles that keep moving. */
    Walls scenery(AgentState agent) {
        return choiceOf(agent)[Checks.TEAMS + agent.team];
    }

    private Walls[] choiceOf(AgentState agent) {
        return agent.avoids == AgentState.ALL_LAYERS ? usual : choosy[Arrays.binarySearch(choices, agent.avoids)];
    }

    public Planner planner() {
        return planner;
    }

    public World world() {
        return planner.world();
    }

    public Floors floors() {
        return terrain.floors();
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
        return terrain.costs(Floors.FIRST).isFlat();
    }

    /** Whether the straight line is the least that any way can cost. */
    public boolean isPlain() {
        return isFlat() && terrain.nextLinkId() == 0;
    }

    /** A hash of the world's contents. */
    public long fingerprint() {
        return terrain.fingerprint().value() + (speedFactors(Floors.FIRST).isFlat() ? 0 : terrain.speedFactorsHash());
    }

    /** How far it is from a toward b to the first obstacle; infinite if there is none on the way. */
    public double sightLength(int floor, double ax, double ay, double bx, double by) {
        int first = terrain.bare().on(floor).outlines().firstHit(ax, ay, bx, by, 0, Terrain.OBSTACLES);
        return first == Capsules.NONE
                ? Double.POSITIVE_INFINITY
                : outlines().hitShare(first, ax, ay, bx, by, 0) * Planar.length(bx - ax, by - ay);
    }

    public CostField speedFactors(int floor) {
        return terrain.speedFactors(floor);
    }

    /** Whether no obstacle parts two points, for this agent. Closed areas and footprints part nobody. */
    public boolean adjoin(AgentState agent, int floor, double ax, double ay, int other, double bx, double by) {
        TerrainView view = terrain.bare().on(floor);
        return floors().leadsTo(floor, ax, ay, other, bx, by)
                && (isOpen(view, ax, ay, bx, by, Terrain.OBSTACLES)
                        || isOpen(view, ax, ay, bx, by, Terrain.team(agent.team)));
    }

    private static boolean isOpen(TerrainView view, double ax, double ay, double bx, double by, long asker) {
        return view.outlines().isClear(ax, ay, bx, by, 0, asker) && !view.isInside(ax, ay, asker);
    }

    /** Whether an obstacle lies on a floor, if only with a part that reaches over a seam. */
    public boolean reaches(int solid, int floor) {
        return terrain.solids().reaches(solid, floor);
    }

    /** New readers of the logs of the host's edits, of footprints and of stamps. */
    List<ChangeReader> newReaders() {
        return Stream.of(terrain.solids(), terrain.footprints().sheet(), stamps.sheet())
                .map(sheet -> new ChangeReader(sheet.log()))
                .collect(toList());
    }

    /** The obstacles that have ever been moved, where they now are. */
    public Poses looseObstacles() {
        return terrain.solids();
    }

    /** The numbers, among the {@link #outlines}, of one such obstacle's pieces. */
    public int[] piecesOf(int looseObstacle) {
        return terrain.solids().piecesOf(looseObstacle);
    }

    public Capsules outlines() {
        return terrain.outlines();
    }

    /** Where the crowd's routes take them to be. */
    public Stamps stamps() {
        return stamps;
    }

    public Footprints footprints() {
        return terrain.footprints();
    }
}
