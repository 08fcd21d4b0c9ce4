package dev.sidestep.world.internal;

import dev.sidestep.geometry.BoxTree;
import dev.sidestep.geometry.CapsuleIndex;
import dev.sidestep.geometry.Checks;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Trig;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Grid;
import dev.sidestep.world.Shape;
import dev.sidestep.world.Spot;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Solid shapes, indexed, with a log of their changes. A world's obstacles and closed areas are one sheet, and each
 * overlay on it is another. A solid blocks the queries whose mask meets its own.
 */
public final class Sheet implements Poses {
    public static final int NONE = -1;

    /** The mask of an obstacle that has ever been moved. It has no corners here, and is not in the log; see {@link Stamps}. */
    public static final long LOOSE = 1L << (Checks.TEAMS + 1);

    /** The test of a point has room for one number, so its floor goes above the bits that masks use. */
    private static final int FLOOR_SHIFT = Checks.TEAMS + 2;

    private static final long MASKS = (1L << FLOOR_SHIFT) - 1;

    /** A batch of cells is redrawn in squares of 2 to this power. */
    private static final int PATCH_BITS = 2;

    private final Bounds bounds;
    private final Floors floors;
    private final CapsuleIndex outlines = new CapsuleIndex();
    private final Corners corners = new Corners();
    private final BoxTree boxes = new BoxTree();
    private final List<@Nullable Solid> solids = new ArrayList<>();
    /** For each piece of outline, its solid; {@link #NONE} for the border. */
    private final IntList owners = new IntList();

    private final BoxTree.PointTest solidHolds = this::holds;
    private final ChangeLog log = new ChangeLog();

    private final IntList cornerOwners = new IntList();
    /** For each of the first pieces and corners, which are the border's, its floor. */
    private final IntList borderFloors = new IntList();

    private final IntList borderCornerFloors = new IntList();
    /** By floor, how many solids lie on it. */
    private final int[] solidsOn;

    private final BitSet loose = new BitSet();
    private long moves;

    /** Its own floor is the first. Its parts are in the order in which they are traced. Those of a grid that has been edited are not listed. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Solid(Shape shape, int[] floors, long mask, int @Nullable [] outlines, int @Nullable [] corners) {}

    /** Enters the parts of one solid. */
    private final class PartSink implements Outliner.Parts {
        final IntList pieces = new IntList();
        final IntList turns = new IntList();
        private final int solid;
        private final long mask;

        PartSink(int solid, long mask) {
            this.solid = solid;
            this.mask = mask;
        }

        @Override
        public void piece(double ax, double ay, double bx, double by, double radius) {
            pieces.add(addPiece(ax, ay, bx, by, radius, mask, solid));
        }

        @Override
        public void corner(double x, double y, double radius, double firstAngle, double sweep) {
            // A point on or beyond the border is nothing that a path could turn round.
            if (mask != LOOSE
                    && (radius > 0
                            || (x > bounds.minX() && x < bounds.maxX() && y > bounds.minY() && y < bounds.maxY()))) {
                turns.add(own(cornerOwners, corners.add(x, y, radius, firstAngle, sweep, mask), solid));
            }
        }
    }

    public Sheet(Floors floors) {
        this.floors = floors;
        bounds = floors.bounds();
        solidsOn = new int[floors.count()];
    }

    /** The border of a world with floors is their walls. */
    void addBorder() {
        if (!floors.isPlane()) {
            for (Edge wall : floors.walls()) {
                addPiece(wall.ax(), wall.ay(), wall.bx(), wall.by(), 0, Terrain.EVERYONE, NONE);
                borderFloors.add(wall.floor());
            }
            FloorCorners found = new FloorCorners(floors.edges());
            for (Spot post : found.posts) {
                addPiece(post.x(), post.y(), post.x(), post.y(), 0, Terrain.EVERYONE, NONE);
                borderFloors.add(post.floor());
            }
            for (FloorCorners.WallCorner corner : found.corners) {
                own(
                        cornerOwners,
                        corners.add(corner.x(), corner.y(), 0, corner.firstAngle(), corner.sweep(), Terrain.EVERYONE),
                        NONE);
                borderCornerFloors.add(corner.floor());
            }
            return;
        }
        addPiece(bounds.minX(), bounds.minY(), bounds.maxX(), bounds.minY(), 0, Terrain.EVERYONE, NONE);
        addPiece(bounds.maxX(), bounds.minY(), bounds.maxX(), bounds.maxY(), 0, Terrain.EVERYONE, NONE);
        addPiece(bounds.maxX(), bounds.maxY(), bounds.minX(), bounds.maxY(), 0, Terrain.EVERYONE, NONE);
        addPiece(bounds.minX(), bounds.maxY(), bounds.minX(), bounds.minY(), 0, Terrain.EVERYONE, NONE);
    }

    public CapsuleIndex outlines() {
        return outlines;
    }

    public Corners corners() {
        return corners;
    }

    public ChangeLog log() {
        return log;
    }

    /** Whether it has neither solids nor the walls of floors. */
    public boolean isEmpty() {
        return boxes.isEmpty() && borderFloors.isEmpty();
    }

    /** One more than the highest number of a solid. */
    public int limit() {
        return boxes.limit();
    }

    public boolean has(int solid) {
        return solid >= 0 && boxes.has(solid);
    }

    public Shape shapeOf(int solid) {
        return solid(solid).shape;
    }

    public long maskOf(int solid) {
        return solid(solid).mask;
    }

    @Override
    public int floorOf(int solid) {
        return solid(solid).floors[0];
    }

    /** Whether the solid lies on a floor, if only with a part that reaches over a seam. */
    public boolean reaches(int solid, int floor) {
        for (int own : solid(solid).floors) {
            if (own == floor) {
                return true;
            }
        }
        return false;
    }

    /** Whether a piece of outline lies on a floor. */
    public boolean isOn(int piece, int floor) {
        int owner = owners.get(piece);
        return floors.isPlane() || (owner == NONE ? borderFloors.get(piece) == floor : reaches(owner, floor));
    }

    /** False only if no walk of this length leads from a floor to one that a piece of outline lies on. */
    boolean mayBeWithin(int piece, int floor, double walk) {
        int owner = owners.get(piece);
        if (owner == NONE) {
            return floors.mayWalk(floor, borderFloors.get(piece), walk);
        }
        for (int own : solid(owner).floors) {
            if (floors.mayWalk(floor, own, walk)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a point of a piece of outline is that point of a floor. On a seam, it is so for both sides. */
    boolean touches(int piece, int floor, double x, double y) {
        int owner = owners.get(piece);
        if (owner == NONE) {
            return floors.join(floor, borderFloors.get(piece), x, y);
        }
        for (int own : solid(owner).floors) {
            if (floors.join(floor, own, x, y)) {
                return true;
            }
        }
        return false;
    }

    /** The floor of a point, as seen from a corner. */
    public int floorBeside(int corner, double x, double y) {
        if (floors.isPlane()) {
            return Floors.FIRST;
        }
        // From just off it, since several floors may meet at the corner itself.
        double outward = corners.firstAngle(corner) + corners.sweep(corner) / 2;
        double fromX = corners.x(corner) + floors.margin * Trig.cos(outward);
        double fromY = corners.y(corner) + floors.margin * Trig.sin(outward);
        int owner = cornerOwners.get(corner);
        int floor = owner == NONE ? borderCornerFloors.get(corner) : floorOf(owner);
        for (int i = 1; owner != NONE && i < solid(owner).floors.length && !floors.holds(floor, fromX, fromY); i++) {
            floor = floors.holds(solid(owner).floors[i], fromX, fromY) ? solid(owner).floors[i] : floor;
        }
        return floors.trace(floor, fromX, fromY, x, y);
    }

    @Override
    public long moves() {
        return moves;
    }

    @Override
    public int nextLoose(int from) {
        return loose.nextSetBit(from);
    }

    @Override
    public Shape poseOf(int number) {
        return shapeOf(number);
    }

    /** Whether the point is in a solid that blocks the mask. */
    public boolean covers(int floor, double x, double y, long mask) {
        return boxes.anyAt(x, y, (mask & MASKS) | (long) floor << FLOOR_SHIFT, solidHolds);
    }

    /** The solid that has this piece of outline; {@link #NONE} for the border. */
    public int ownerOf(int piece) {
        return owners.get(piece);
    }

    /** Whether the point is in the solid that has this piece of outline, or beyond the border that has. */
    boolean encloses(int piece, int floor, double x, double y) {
        int owner = owners.get(piece);
        return owner == NONE ? !floors.holds(floor, x, y) : solid(owner).shape.contains(x, y);
    }

    private boolean holds(int id, double x, double y, long mask) {
        Solid solid = solid(id);
        return (solid.mask & mask & MASKS) != 0
                && reaches(id, (int) (mask >>> FLOOR_SHIFT))
                && solid.shape.contains(x, y);
    }

    /** Makes a shape solid from the next {@link #commit}, and returns its number. */
    public int add(Shape shape, int floor, long mask, boolean fleeting) {
        Bounds box = shape.bounds();
        int id = boxes.add(box.minX(), box.minY(), box.maxX(), box.maxY());
        PartSink parts = new PartSink(id, mask);
        Outliner.trace(shape, parts);
        while (id >= solids.size()) {
            solids.add(null);
        }
        solids.set(
                id, new Solid(shape, floors.under(shape, floor), mask, parts.pieces.toArray(), parts.turns.toArray()));
        count(id, 1);
        note(Change.Kind.BLOCKED, id, fleeting);
        return id;
    }

    private void count(int solid, int change) {
        for (int floor : solid(solid).floors) {
            solidsOn[floor] += change;
        }
    }

    boolean hasSolidsOn(int floor) {
        return solidsOn[floor] > 0;
    }

    private void note(Change.Kind kind, int id, boolean fleeting) {
        if (maskOf(id) == LOOSE) {
            loose.set(id, kind == Change.Kind.BLOCKED);
            moves++;
        } else {
            log.add(new Change(kind, shapeOf(id).bounds(), maskOf(id), fleeting));
        }
    }

    private int addPiece(double ax, double ay, double bx, double by, double radius, long mask, int owner) {
        return own(owners, outlines.add(ax, ay, bx, by, radius, mask), owner);
    }

    private static int own(IntList byPart, int part, int owner) {
        while (part >= byPart.size()) {
            byPart.add(NONE);
        }
        byPart.set(part, owner);
        return part;
    }

    public void remove(int id, boolean fleeting) {
        for (int piece : piecesOf(id)) {
            outlines.remove(own(owners, piece, NONE));
        }
        for (int corner : cornersOf(id)) {
            corners.remove(own(cornerOwners, corner, NONE));
        }
        boxes.remove(id);
        count(id, -1);
        note(Change.Kind.UNBLOCKED, id, fleeting);
        solids.set(id, null);
    }

    /** The numbers of a solid's pieces of outline, in the order in which they are traced. Not to be changed. */
    public int[] piecesOf(int id) {
        int[] listed = solid(id).outlines;
        return listed != null
                ? listed
                : partsOf(
                        id,
                        owners,
                        Comparator.<Integer>comparingDouble(outlines::by)
                                .thenComparingDouble(outlines::bx)
                                .thenComparingDouble(outlines::ax));
    }

    private int[] cornersOf(int id) {
        int[] listed = solid(id).corners;
        return listed != null
                ? listed
                : partsOf(
                        id,
                        cornerOwners,
                        Comparator.<Integer>comparingDouble(corners::y).thenComparingDouble(corners::x));
    }

    private static int[] partsOf(int id, IntList byPart, Comparator<Integer> order) {
        return IntStream.range(0, byPart.size())
                .filter(part -> byPart.get(part) == id)
                .boxed()
                .sorted(order)
                .mapToInt(Integer::intValue)
                .toArray();
    }

    /** Puts a grid in place of one that differs in these cells, and redraws the outline round them alone. */
    public void flipCells(int id, Grid grid, int[] cells) {
        solids.set(id, new Solid(grid, solid(id).floors, maskOf(id), null, null));
        Map<Long, GridPatch> patches = new TreeMap<>();
        for (int cell : cells) {
            int column = cell % grid.columns();
            int row = cell / grid.columns();
            long square = (long) (row >> PATCH_BITS) * grid.columns() + (column >> PATCH_BITS);
            patches.merge(
                    2 * square + (grid.isBlocked(column, row) ? 1 : 0),
                    new GridPatch(grid, column, row, column + 1, row + 1),
                    GridPatch::union);
        }
        patches.forEach((key, patch) -> {
            erase(id, patch);
            patch.trace(new PartSink(id, maskOf(id)));
            commit();
            log.add(new Change(
                    key % 2 == 1 ? Change.Kind.BLOCKED : Change.Kind.UNBLOCKED, patch.bounds(0), maskOf(id)));
        });
    }

    /** Takes out a grid's parts that touch the patch. */
    private void erase(int id, GridPatch patch) {
        Bounds box = patch.bounds(0.25);
        IntList near = new IntList();
        outlines.index().collect(box.minX(), box.minY(), box.maxX(), box.maxY(), near);
        for (int piece : near.toArray()) {
            if (owners.get(piece) == id) {
                outlines.remove(own(owners, piece, NONE));
            }
        }
        corners.collect(box.minX(), box.minY(), box.maxX(), box.maxY(), near);
        for (int corner : near.toArray()) {
            if (cornerOwners.get(corner) == id) {
                corners.remove(own(cornerOwners, corner, NONE));
            }
        }
    }

    /** Ends an edit. */
    public void commit() {
        outlines.commit();
        corners.commit();
        boxes.commit();
    }

    private Solid solid(int id) {
        return Objects.requireNonNull(solids.get(id));
    }

    /** Writes the numbers that a solid and its parts have. Queries list what they find in an order that depends on them. */
    public void writeNumbers(int id, Encoder out) {
        for (int[] numbers : List.of(piecesOf(id), cornersOf(id), new int[] {id})) {
            out.writeInts(numbers, numbers.length);
        }
    }

    /** Has the next solid that is added, to a sheet that is being restored, take the numbers that were written. */
    public void reserveNumbers(Decoder in) {
        IntList numbers = new IntList();
        for (BoxTree index : List.of(outlines.index(), corners.index(), boxes)) {
            // Each number that was ever issued is either in use or listed as spare, and so takes up bytes.
            numbers.read(in, in.length() / Integer.BYTES);
            index.reserve(numbers);
        }
    }

    /** Writes a solid, for {@link #readSolid}. */
    void writeSolid(int id, Encoder out) {
        writeNumbers(id, out);
        SavedShapes.write(shapeOf(id), out);
        out.writeInt(floorOf(id));
        out.writeLong(maskOf(id));
    }

    /** Adds a solid under the numbers that it had, and returns its own. */
    int readSolid(Decoder in) {
        reserveNumbers(in);
        return add(SavedShapes.readShape(in), in.readInt(0, floors.count() - 1), in.readLong(), false);
    }

    void writeIndexes(Encoder out) {
        outlines.index().write(out);
        corners.write(out);
        boxes.write(out);
    }

    /** Takes the place of {@link #commit} once every solid has been added again under its old numbers. */
    void readIndexes(Decoder in) {
        outlines.index().read(in);
        corners.read(in);
        boxes.read(in);
    }
}
