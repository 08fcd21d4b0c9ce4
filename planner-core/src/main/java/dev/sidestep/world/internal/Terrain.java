package dev.sidestep.world.internal;

import dev.sidestep.geometry.BoxTree;
import dev.sidestep.geometry.Capsules;
import dev.sidestep.geometry.Checks;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Mix;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.Area;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Link;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * All that blocks or costs, indexed, with a log of recent edits.
 *
 * <p>A query names its asker by one bit: {@link #team} for an agent, which closed areas block, or
 * {@link #OBSTACLES} for one that only obstacles block.
 */
public final class Terrain {
    public static final int NONE = -1;
    public static final long OBSTACLES = 1L << Checks.TEAMS;
    public static final long AGENTS = OBSTACLES - 1;
    public static final long EVERYONE = -1;

    private static final int LOG_LENGTH = 256;

    private final Bounds bounds;
    private final Capsules outlines = new Capsules();
    private final Corners corners = new Corners();
    private final BoxTree solidBoxes = new BoxTree();
    private final List<@Nullable Solid> solids = new ArrayList<>();
    private final BoxTree.PointTest solidHolds = this::holds;
    private final Map<Integer, Link> linksById = new TreeMap<>();
    private final Change[] log = new Change[LOG_LENGTH];
    private CostField costs = new CostField(List.of());
    private int nextLinkId;
    private long changes;
    private long revision;

    /** The teams that some area has been closed to while it was open to others. */
    private long singledOut;

    @SuppressWarnings("ArrayRecordComponent")
    private record Solid(Shape shape, long teams, int[] outlines, int[] corners) {}

    public Terrain(Bounds bounds) {
        this.bounds = bounds;
        outlines.add(bounds.minX(), bounds.minY(), bounds.maxX(), bounds.minY(), 0, EVERYONE);
        outlines.add(bounds.maxX(), bounds.minY(), bounds.maxX(), bounds.maxY(), 0, EVERYONE);
        outlines.add(bounds.maxX(), bounds.maxY(), bounds.minX(), bounds.maxY(), 0, EVERYONE);
        outlines.add(bounds.minX(), bounds.maxY(), bounds.minX(), bounds.minY(), 0, EVERYONE);
    }

    public static Terrain of(TerrainOwner world) {
        return world.terrain;
    }

    public static long team(int number) {
        return 1L << number;
    }

    /** The lowest team that has always been blocked just as this one, so that the two can share roadmaps. */
    public int representative(int number) {
        return (singledOut & team(number)) != 0 ? number : Long.numberOfTrailingZeros(~singledOut);
    }

    public Bounds bounds() {
        return bounds;
    }

    public Capsules outlines() {
        return outlines;
    }

    public Corners corners() {
        return corners;
    }

    public CostField costs() {
        return costs;
    }

    public List<Link> links() {
        return List.copyOf(linksById.values());
    }

    /** The link with this number, unless it has been removed. */
    public @Nullable Link link(int id) {
        return linksById.get(id);
    }

    public long revision() {
        return revision;
    }

    /** How many changes there have been. */
    public long changes() {
        return changes;
    }

    /** Whether the log still has every change from this one on. */
    public boolean remembers(long change) {
        return changes - change <= LOG_LENGTH;
    }

    public Change change(long number) {
        return log[(int) (number % LOG_LENGTH)];
    }

    public boolean isInside(double x, double y, long team) {
        return !bounds.contains(x, y) || solidBoxes.anyAt(x, y, team, solidHolds);
    }

    private boolean holds(int id, double x, double y, long team) {
        Solid solid = solid(id);
        return (solid.teams & team) != 0 && solid.shape.contains(x, y);
    }

    public boolean isFree(double x, double y, double radius, long team) {
        double least = Math.max(radius, Double.MIN_VALUE);
        return outlines.clearance(x, y, least, team) >= least && !isInside(x, y, team);
    }

    /** The distance to the nearest outline, or {@code cap} if that is less; 0 inside a solid. */
    public double clearance(double x, double y, double cap, long team) {
        return isInside(x, y, team) ? 0 : outlines.clearance(x, y, cap, team);
    }

    /** Makes a shape solid to some teams from the next {@link #commit}, and returns its number. */
    public int block(Shape shape, long teams) {
        IntList pieces = new IntList();
        IntList turns = new IntList();
        Outliner.trace(shape, new Outliner.Sink() {
            @Override
            public void piece(double ax, double ay, double bx, double by, double radius) {
                pieces.add(outlines.add(ax, ay, bx, by, radius, teams));
            }

            @Override
            public void corner(double x, double y, double radius, double firstAngle, double sweep) {
                // A point on or beyond the border is nothing that a path could turn round.
                if (radius > 0 || (x > bounds.minX() && x < bounds.maxX() && y > bounds.minY() && y < bounds.maxY())) {
                    turns.add(corners.add(x, y, radius, firstAngle, sweep, teams));
                }
            }
        });
        Bounds box = shape.bounds();
        int id = solidBoxes.add(box.minX(), box.minY(), box.maxX(), box.maxY());
        while (id >= solids.size()) {
            solids.add(null);
        }
        solids.set(id, new Solid(shape, teams, pieces.toArray(), turns.toArray()));
        if ((int) teams != -1) {
            singledOut |= teams;
        }
        record(Change.Kind.BLOCKED, box, teams);
        return id;
    }

    public void unblock(int id) {
        Solid solid = solid(id);
        for (int piece : solid.outlines) {
            outlines.remove(piece);
        }
        for (int corner : solid.corners) {
            corners.remove(corner);
        }
        solidBoxes.remove(id);
        solids.set(id, null);
        record(Change.Kind.UNBLOCKED, solid.shape.bounds(), solid.teams);
    }

    /** Whether a solid has this number. */
    public boolean hasSolid(int id) {
        return id >= 0 && solidBoxes.has(id);
    }

    public Shape shapeOf(int id) {
        return solid(id).shape;
    }

    private Solid solid(int id) {
        return Objects.requireNonNull(solids.get(id));
    }

    public void setCosts(List<Area> areas, Bounds changed) {
        costs = new CostField(areas);
        record(Change.Kind.COSTS, changed, EVERYONE);
    }

    public int nextLinkId() {
        return nextLinkId;
    }

    public void addLink(Link link) {
        linksById.put(nextLinkId++, link);
        record(Change.Kind.LINKS, bounds, EVERYONE);
    }

    public void removeLink(Link link) {
        linksById.remove(link.id());
        record(Change.Kind.LINKS, bounds, EVERYONE);
    }

    private void record(Change.Kind kind, Bounds where, long teams) {
        log[(int) (changes++ % LOG_LENGTH)] = new Change(kind, where, teams);
    }

    /** Ends an edit. */
    public void commit() {
        outlines.commit();
        corners.commit();
        solidBoxes.commit();
        revision++;
    }

    /** Writes all but the bounds and the costs, which the world passes to {@link #read}. */
    public void write(Encoder out) {
        out.writeInt(solidBoxes.limit());
        for (int id = 0; id < solidBoxes.limit(); id++) {
            out.writeBoolean(hasSolid(id));
            if (hasSolid(id)) {
                Solid solid = solid(id);
                SavedShapes.write(solid.shape, out);
                out.writeLong(solid.teams);
                out.writeInts(solid.outlines, solid.outlines.length);
                out.writeInts(solid.corners, solid.corners.length);
            }
        }
        outlines.index().write(out);
        corners.index().write(out);
        solidBoxes.write(out);
        out.writeInt(nextLinkId);
        writeLinks(out);
        out.writeLong(singledOut);
        out.writeLong(revision);
        out.writeLong(changes);
        for (long number = Math.max(0, changes - LOG_LENGTH); number < changes; number++) {
            out.writeEnum(change(number).kind());
            SavedShapes.write(change(number).where(), out);
            out.writeLong(change(number).teams());
        }
    }

    private void writeLinks(Encoder out) {
        out.writeInt(linksById.size());
        for (Link link : linksById.values()) {
            out.writeInt(link.id());
            SavedShapes.write(link.spec(), out);
        }
    }

    /** Fills a new terrain with saved state. */
    public void read(Decoder in, BiFunction<Integer, LinkSpec, Link> newLink) {
        IntList numbers = new IntList();
        int limit = in.readCount(1);
        // Each number that was ever issued is either in use or listed as spare, and so takes up bytes.
        int mostNumbers = in.length() / Integer.BYTES;
        for (int id = 0; id < limit; id++) {
            if (in.readBoolean()) {
                Shape shape = SavedShapes.readShape(in);
                long teams = in.readLong();
                numbers.read(in, mostNumbers);
                outlines.index().reserve(numbers);
                numbers.read(in, mostNumbers);
                corners.index().reserve(numbers);
                numbers.clear();
                numbers.add(id);
                solidBoxes.reserve(numbers);
                block(shape, teams);
            }
        }
        outlines.index().read(in);
        corners.index().read(in);
        solidBoxes.read(in);
        nextLinkId = in.readInt(0, Integer.MAX_VALUE);
        for (int left = in.readCount(Integer.BYTES); left > 0; left--) {
            int id = in.readInt(0, nextLinkId - 1);
            linksById.put(id, newLink.apply(id, SavedShapes.readLinkSpec(in)));
        }
        singledOut = in.readLong() & AGENTS;
        revision = in.readLong();
        long count = in.readLong();
        in.require(count >= 0, "the count of edits is negative");
        changes = Math.max(0, count - LOG_LENGTH);
        while (changes < count) {
            record(in.readEnum(Change.Kind.values()), SavedShapes.readBounds(in), in.readLong());
        }
    }

    /** Takes up the costs of areas that were read, which is no change. */
    public void restoreCosts(List<Area> areas) {
        costs = new CostField(areas);
    }

    /** A hash of all that a roadmap depends on, whatever the order in which the solids came. */
    public long fingerprint() {
        long sum = 0;
        for (Solid solid : solids) {
            if (solid != null) {
                Encoder one = new Encoder();
                SavedShapes.write(solid.shape, one);
                sum += Mix.hashBytes(solid.teams, one.toBytes());
            }
        }
        Encoder rest = new Encoder();
        SavedShapes.write(bounds, rest);
        writeLinks(rest);
        costs.write(rest);
        return Mix.hashBytes(sum, rest.toBytes());
    }
}
