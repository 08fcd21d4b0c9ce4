package dev.sidestep.world.internal;

import dev.sidestep.geometry.CapsuleIndex;
import dev.sidestep.geometry.Checks;
import dev.sidestep.geometry.Mix;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.Area;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Link;
import dev.sidestep.world.Shape;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * All of a world that blocks or costs, indexed.
 *
 * <p>A query names its asker by a mask: {@link #team} for an agent, which closed areas block, or
 * {@link #OBSTACLES} for one that only obstacles block. Queries here see no overlay; see {@link TerrainView}.
 */
public final class Terrain {

    public static final long OBSTACLES = 1L << Checks.TEAMS | Sheet.LOOSE;
    public static final long AGENTS = (1L << Checks.TEAMS) - 1;
    public static final long EVERYONE = -1;

    private final Bounds bounds;
    private final Floors floors;
    private final Sheet solids;
    private final Footprints footprints;
    private final TerrainView bare;
    private final Fingerprint fingerprint = new Fingerprint(this);
    private final Map<Integer, Link> linksById = new TreeMap<>();
    private PendingField costs;
    private PendingField speedFactors;
    private int nextLinkId;
    private long revision;
    /** The teams that some area or obstacle has treated otherwise than the rest. */
    private long singledOut;

    public Terrain(Floors floors) {
        this.floors = floors;
        bounds = floors.bounds();
        costs = new PendingField(floors, List.of(), Area::cost);
        speedFactors = costs;
        solids = new Sheet(floors);
        solids.addBorder();
        footprints = new Footprints(floors);
        bare = new TerrainView(this, 0, null);
    }

    public static Terrain of(TerrainOwner world) {
        return world.terrain;
    }

    public static long team(int number) {
        return teamAmongStamps(number) | Sheet.LOOSE;
    }

    /** An asker that loose obstacles do not block, since it has their {@link Stamps}. */
    public static long teamAmongStamps(int number) {
        return 1L << number;
    }

    /** The lowest team that has always been blocked just as this one, so that the two can share roadmaps. */
    public int representative(int number) {
        return (singledOut & team(number)) != 0 ? number : Long.numberOfTrailingZeros(~singledOut);
    }

    public Bounds bounds() {
        return bounds;
    }

    public Floors floors() {
        return floors;
    }

    /** The border, the obstacles and the closed areas. Its log has the changes of costs and links too. */
    public Sheet solids() {
        return solids;
    }

    public Footprints footprints() {
        return footprints;
    }

    /** The view with no overlay. */
    public TerrainView bare() {
        return bare;
    }

    public CapsuleIndex outlines() {
        return solids.outlines();
    }

    public CostField costs(int floor) {
        return costs.get().on(floor);
    }

    public CostField speedFactors(int floor) {
        return speedFactors.get().on(floor);
    }

    void writeCosts(Encoder out) {
        costs.get().write(out);
    }

    /** No path depends on them, so they are not in the fingerprint. */
    public long speedFactorsHash() {
        Encoder out = new Encoder();
        speedFactors.get().write(out);
        return Mix.hashBytes(0, out.toBytes());
    }

    public List<Link> links() {
        return List.copyOf(linksById.values());
    }

    /** The link with this number, unless it has been removed. */
    public @Nullable Link link(int id) {
        return linksById.get(id);
    }

    public int nextLinkId() {
        return nextLinkId;
    }

    /** Grows with every edit of the world. */
    public long revision() {
        return revision;
    }

    /** Grows with every edit, and whenever a footprint comes or goes. */
    public long revisionWithFootprints() {
        return revision + footprints.sheet().log().count();
    }

    public Fingerprint fingerprint() {
        return fingerprint;
    }

    public boolean isInside(int floor, double x, double y, long team) {
        return !floors.holds(floor, x, y) || solids.covers(floor, x, y, team);
    }

    /** Makes a shape solid to some teams from the next {@link #commit}, and returns its number. */
    public int block(Shape shape, int floor, long teams) {
        if ((int) teams != -1) {
            singledOut |= teams & AGENTS;
        }
        return solids.add(shape, floor, teams, false);
    }

    /** As {@link #block}, for an obstacle that some teams may ignore. Such a one is never loose, since that has one mask for all. */
    public int addObstacle(Shape shape, int floor, boolean isLoose, int openTeams) {
        if (openTeams == 0) {
            return block(shape, floor, isLoose ? Sheet.LOOSE : EVERYONE);
        }
        singledOut |= Integer.toUnsignedLong(openTeams);
        return solids.add(shape, floor, Integer.toUnsignedLong(~openTeams) | (OBSTACLES & ~Sheet.LOOSE), false);
    }

    public void setSpeedFactors(List<Area> areas) {
        speedFactors = new PendingField(floors, areas, Area::speedFactor);
    }

    public void unblock(int id) {
        solids.remove(id, false);
    }

    public void setCosts(List<Area> areas, Bounds changed) {
        costs = new PendingField(floors, areas, Area::cost);
        solids.log().add(new Change(Change.Kind.COSTS, changed, EVERYONE));
    }

    /** Its number must be {@link #nextLinkId} or more. */
    public void addLink(Link link) {
        linksById.put(link.id(), link);
        nextLinkId = link.id() + 1;
        solids.log().add(new Change(Change.Kind.LINKS, bounds, EVERYONE));
    }

    public void removeLink(Link link) {
        linksById.remove(link.id());
        solids.log().add(new Change(Change.Kind.LINKS, bounds, EVERYONE));
    }

    /** Ends an edit. */
    public void commit() {
        solids.commit();
        revision++;
    }

    public void writeIndexes(Encoder out) {
        solids.writeIndexes(out);
        out.writeLong(singledOut);
        footprints.write(out);
    }

    /** Takes the place of {@link #commit} once a saved world's contents have been added again. */
    public void restore(SavedWorld saved, List<Area> areas, @Nullable Decoder indexes) {
        costs = new PendingField(floors, areas, Area::cost);
        setSpeedFactors(areas);
        nextLinkId = Checks.between("the next link's number", saved.nextLinkId(), nextLinkId, Integer.MAX_VALUE);
        revision = saved.revision();
        if (indexes == null) {
            solids.commit();
            return;
        }
        solids.readIndexes(indexes);
        singledOut = indexes.readLong() & AGENTS;
        footprints.read(indexes);
    }
}
