package dev.sidestep.world.internal;

import dev.sidestep.geometry.BoxTree;
import dev.sidestep.geometry.CapsuleIndex;
import dev.sidestep.geometry.IntList;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Solid shapes, indexed, with a log of their changes. A world's obstacles and closed areas are one sheet, and each
 * overlay on it is another. A solid blocks the queries whose mask meets its own.
 */
public final class Sheet {
    public static final int NONE = -1;

    private final Bounds bounds;
    private final CapsuleIndex outlines = new CapsuleIndex();
    private final Corners corners = new Corners();
    private final BoxTree boxes = new BoxTree();
    private final List<@Nullable Solid> solids = new ArrayList<>();
    /** For each piece of outline, its solid; {@link #NONE} for the border. */
    private final IntList owners = new IntList();

    private final BoxTree.PointTest solidHolds = this::holds;
    private final ChangeLog log = new ChangeLog();

    @SuppressWarnings("ArrayRecordComponent")
    private record Solid(Shape shape, long mask, int[] outlines, int[] corners) {}

    public Sheet(Bounds bounds) {
        this.bounds = bounds;
    }

    void addBorder() {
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

    public boolean isEmpty() {
        return boxes.isEmpty();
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

    /** Whether the point is in a solid that blocks the mask. */
    public boolean covers(double x, double y, long mask) {
        return boxes.anyAt(x, y, mask, solidHolds);
    }

    /** The solid that has this piece of outline; {@link #NONE} for the border. */
    int ownerOf(int piece) {
        return owners.get(piece);
    }

    /** Whether the point is in the solid that has this piece of outline, or beyond the border that has. */
    boolean encloses(int piece, double x, double y) {
        int owner = owners.get(piece);
        return owner == NONE ? !bounds.contains(x, y) : solid(owner).shape.contains(x, y);
    }

    private boolean holds(int id, double x, double y, long mask) {
        Solid solid = solid(id);
        return (solid.mask & mask) != 0 && solid.shape.contains(x, y);
    }

    /** Makes a shape solid from the next {@link #commit}, and returns its number. */
    public int add(Shape shape, long mask, boolean fleeting) {
        Bounds box = shape.bounds();
        int id = boxes.add(box.minX(), box.minY(), box.maxX(), box.maxY());
        IntList pieces = new IntList();
        IntList turns = new IntList();
        Outliner.trace(shape, new Outliner.Parts() {
            @Override
            public void piece(double ax, double ay, double bx, double by, double radius) {
                pieces.add(addPiece(ax, ay, bx, by, radius, mask, id));
            }

            @Override
            public void corner(double x, double y, double radius, double firstAngle, double sweep) {
                // A point on or beyond the border is nothing that a path could turn round.
                if (radius > 0 || (x > bounds.minX() && x < bounds.maxX() && y > bounds.minY() && y < bounds.maxY())) {
                    turns.add(corners.add(x, y, radius, firstAngle, sweep, mask));
                }
            }
        });
        while (id >= solids.size()) {
            solids.add(null);
        }
        solids.set(id, new Solid(shape, mask, pieces.toArray(), turns.toArray()));
        log.add(new Change(Change.Kind.BLOCKED, Terrain.GROUND_FLOOR, box, mask, fleeting));
        return id;
    }

    private int addPiece(double ax, double ay, double bx, double by, double radius, long mask, int owner) {
        int piece = outlines.add(ax, ay, bx, by, radius, mask);
        while (piece >= owners.size()) {
            owners.add(NONE);
        }
        owners.set(piece, owner);
        return piece;
    }

    public void remove(int id, boolean fleeting) {
        Solid solid = solid(id);
        for (int piece : solid.outlines) {
            outlines.remove(piece);
        }
        for (int corner : solid.corners) {
            corners.remove(corner);
        }
        boxes.remove(id);
        solids.set(id, null);
        log.add(new Change(Change.Kind.UNBLOCKED, Terrain.GROUND_FLOOR, solid.shape.bounds(), solid.mask, fleeting));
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
        Solid solid = solid(id);
        out.writeInts(solid.outlines, solid.outlines.length);
        out.writeInts(solid.corners, solid.corners.length);
        out.writeInts(new int[] {id}, 1);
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

    void writeIndexes(Encoder out) {
        outlines.index().write(out);
        corners.index().write(out);
        boxes.write(out);
        log.write(out);
    }

    /** Takes the place of {@link #commit} once every solid has been added again under its old numbers. */
    void readIndexes(Decoder in) {
        outlines.index().read(in);
        corners.index().read(in);
        boxes.read(in);
        log.read(in);
    }
}
