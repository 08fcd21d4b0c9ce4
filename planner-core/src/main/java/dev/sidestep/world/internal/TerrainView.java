package dev.sidestep.world.internal;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.geometry.CapsuleIndex;
import dev.sidestep.geometry.CapsuleStack;
import dev.sidestep.geometry.Capsules;
import dev.sidestep.geometry.Planar;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Link;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A terrain as one kind of query sees it: under stamps of its loose obstacles, the footprints of some layers, and perhaps
 * seals of the query's own. It copies nothing, and follows every change. Its queries start on one floor; see {@link #on}.
 */
public final class TerrainView {
    public static final int ALL_LAYERS = -1;

    /** The sheets up to here hold the world's own shapes, and the overlays follow. */
    public static final int OWN_SHEETS = 2;

    private final Terrain terrain;
    private final Stamps stamps;
    private final int layers;
    private final @Nullable Seals seals;
    private final Sheet[] sheets;
    private final long[] masks;
    private final CapsuleStack stack;
    private final Floors floors;
    private final int floor;

    /** The same view from each floor, made when first asked for. Threads may race to make one, since all its fields are final. */
    private final @Nullable TerrainView[] byFloor;

    private final Capsules seenBare;
    private final Capsules seenStack;

    /** A view with stamps of its own, of which there are none yet. */
    public TerrainView(Terrain terrain, int layers, @Nullable Seals seals) {
        this(terrain, new Stamps(terrain.floors()), layers, seals);
    }

    public TerrainView(Terrain terrain, Stamps stamps, int layers, @Nullable Seals seals) {
        this.terrain = terrain;
        this.stamps = stamps;
        this.layers = layers;
        this.seals = seals;
        Sheet footprints = terrain.footprints().sheet();
        sheets = seals == null
                ? new Sheet[] {terrain.solids(), stamps.sheet(), footprints}
                : new Sheet[] {terrain.solids(), stamps.sheet(), footprints, seals.sheet()};
        masks = new long[] {0, Terrain.EVERYONE, Integer.toUnsignedLong(layers), Terrain.EVERYONE};
        stack = new CapsuleStack(Arrays.stream(sheets).map(Sheet::outlines).toArray(CapsuleIndex[]::new), masks);
        floors = terrain.floors();
        floor = Floors.FIRST;
        byFloor = new TerrainView[floors.count()];
        seenBare = floors.isPlane() ? terrain.outlines() : new SeenOutlines(this, terrain.outlines());
        seenStack = floors.isPlane() ? stack : new SeenOutlines(this, stack);
    }

    private TerrainView(TerrainView other, int floor) {
        this.floor = floor;
        terrain = other.terrain;
        stamps = other.stamps;
        layers = other.layers;
        seals = other.seals;
        sheets = other.sheets;
        masks = other.masks;
        stack = other.stack;
        floors = other.floors;
        byFloor = other.byFloor;
        seenBare = new SeenOutlines(this, terrain.outlines());
        seenStack = new SeenOutlines(this, stack);
    }

    /** The same view, for queries that start on another floor. */
    public TerrainView on(int other) {
        if (other == floor) {
            return this;
        }
        TerrainView view = byFloor[other];
        if (view == null) {
            view = new TerrainView(this, other);
            byFloor[other] = view;
        }
        return view;
    }

    /** The view from where the straight line from a to b ends. */
    public TerrainView toward(double ax, double ay, double bx, double by) {
        return on(floors.trace(floor, ax, ay, bx, by));
    }

    public int floor() {
        return floor;
    }

    public Floors floors() {
        return floors;
    }

    /** The layers whose footprints it has. */
    public int layers() {
        return layers;
    }

    public Stamps stamps() {
        return stamps;
    }

    public Bounds bounds() {
        return terrain.bounds();
    }

    public CostField costs() {
        return terrain.costs(floor);
    }

    /** The world's own is the first. */
    public int sheetCount() {
        return sheets.length;
    }

    public Sheet sheet(int index) {
        return sheets[index];
    }

    /** The mask with which a team asks one of the sheets. */
    public long mask(int sheet, long team) {
        return sheet == 0 ? team : masks[sheet];
    }

    /** A capsule's number is good only until something changes. */
    public Capsules outlines() {
        return isBare() ? seenBare : seenStack;
    }

    /** Those of every floor, under the same numbers. */
    public Capsules allOutlines() {
        return isBare() ? terrain.outlines() : stack;
    }

    /** Whether the straight line from a point to the nearest of a capsule ends on the capsule, and not above or below it. */
    public boolean sees(int capsule, double x, double y) {
        Capsules all = allOutlines();
        double dx = all.bx(capsule) - all.ax(capsule);
        double dy = all.by(capsule) - all.ay(capsule);
        double share = Planar.nearestShare(x - all.ax(capsule), y - all.ay(capsule), dx, dy);
        double nearX = all.ax(capsule) + share * dx;
        double nearY = all.ay(capsule) + share * dy;
        if (all.radius(capsule) > 0) {
            double out = Planar.least(1, all.radius(capsule) / Planar.length(x - nearX, y - nearY));
            nearX += out * (x - nearX);
            nearY += out * (y - nearY);
        }
        return touches(capsule, floors.trace(floor, x, y, nearX, nearY), nearX, nearY);
    }

    /** False only if no walk of this length leads from the view's floor to one that the capsule lies on. */
    public boolean mayBeWithin(int capsule, double walk) {
        return floors.isPlane() || sheetOf(capsule).mayBeWithin(numberOf(capsule), floor, walk);
    }

    /** Whether a capsule is sure to stop every line from a point of the view's floor toward it: it is on that floor, with no seam between. */
    public boolean surelyShades(int capsule, double x, double y) {
        Capsules all = allOutlines();
        return floors.isPlane()
                || (sheetOf(capsule).isOn(numberOf(capsule), floor)
                        && !floors.hasSeamIn(
                                floor,
                                x,
                                y,
                                all.ax(capsule),
                                all.ay(capsule),
                                all.bx(capsule),
                                all.by(capsule),
                                all.radius(capsule)));
    }

    /** Whether the floor's own walls are all that can be within reach of a line from it. */
    boolean hasOnlyWallsAlong(double ax, double ay, double bx, double by, double reach) {
        for (Sheet sheet : sheets) {
            if (sheet.hasSolidsOn(floor)) {
                return false;
            }
        }
        return !floors.hasSeamIn(floor, ax, ay, ax, ay, bx, by, reach);
    }

    private Sheet sheetOf(int capsule) {
        return sheets[isBare() ? 0 : CapsuleStack.sheetOf(capsule)];
    }

    private int numberOf(int capsule) {
        return isBare() ? capsule : CapsuleStack.numberOf(capsule);
    }

    /** Whether a point of a capsule is that point of a floor. */
    public boolean touches(int capsule, int onFloor, double x, double y) {
        return floors.isPlane() || sheetOf(capsule).touches(numberOf(capsule), onFloor, x, y);
    }

    private boolean isBare() {
        return seals == null && sheets[1].isEmpty() && (layers == 0 || sheets[2].isEmpty());
    }

    public List<Link> links() {
        return terrain.links().stream().filter(link -> link(link.id()) != null).collect(toList());
    }

    /** The link with this number, unless it has been removed or sealed. */
    public @Nullable Link link(int id) {
        return seals == null || seals.admitsLink(id) ? terrain.link(id) : null;
    }

    public int nextLinkId() {
        return terrain.nextLinkId();
    }

    /** How many changes its sheets have had in all. */
    public long changes() {
        long sum = 0;
        for (Sheet sheet : sheets) {
            sum += sheet.log().count();
        }
        return sum;
    }

    public boolean isInside(double x, double y, long team) {
        boolean inside = terrain.isInside(floor, x, y, team);
        for (int sheet = isBare() ? sheets.length : 1; sheet < sheets.length && !inside; sheet++) {
            inside = sheets[sheet].covers(floor, x, y, masks[sheet]);
        }
        return inside;
    }

    /** Whether the point is in the solid that has this capsule in its outline. */
    public boolean encloses(int capsule, double x, double y) {
        return sheetOf(capsule).encloses(numberOf(capsule), floor, x, y);
    }

    /** A number that two capsules share if they outline one solid. */
    public int solidOf(int capsule) {
        int sheet = isBare() ? 0 : CapsuleStack.sheetOf(capsule);
        return sheets.length * sheets[sheet].ownerOf(numberOf(capsule)) + sheet;
    }

    public boolean isFree(double x, double y, double radius, long team) {
        double least = Math.max(radius, Double.MIN_VALUE);
        return outlines().clearance(x, y, least, team) >= least && !isInside(x, y, team);
    }

    /** The distance to the nearest outline, or {@code cap} if that is less; 0 inside a solid. */
    public double clearance(double x, double y, double cap, long team) {
        return isInside(x, y, team) ? 0 : outlines().clearance(x, y, cap, team);
    }
}
