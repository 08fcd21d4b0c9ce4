package dev.sidestep.world.internal;

import dev.sidestep.geometry.CapsuleIndex;
import dev.sidestep.geometry.CapsuleStack;
import dev.sidestep.geometry.Capsules;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Link;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A terrain as one kind of query sees it: under stamps of its loose obstacles, the footprints of some layers, and perhaps
 * seals of the query's own. It copies nothing, and follows every change.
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

    /** A view with stamps of its own, of which there are none yet. */
    public TerrainView(Terrain terrain, int layers, @Nullable Seals seals) {
        this(terrain, new Stamps(terrain.bounds()), layers, seals);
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
        return terrain.costs();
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
        return isBare() ? terrain.outlines() : stack;
    }

    private boolean isBare() {
        return seals == null && sheets[1].isEmpty() && (layers == 0 || sheets[2].isEmpty());
    }

    public List<Link> links() {
        return terrain.links().stream().filter(link -> link(link.id()) != null).toList();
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
        boolean inside = terrain.isInside(x, y, team);
        for (int sheet = isBare() ? sheets.length : 1; sheet < sheets.length && !inside; sheet++) {
            inside = sheets[sheet].covers(x, y, masks[sheet]);
        }
        return inside;
    }

    /** Whether the point is in the solid that has this capsule in its outline. */
    public boolean encloses(int capsule, double x, double y) {
        return isBare()
                ? sheets[0].encloses(capsule, x, y)
                : sheets[CapsuleStack.sheetOf(capsule)].encloses(CapsuleStack.numberOf(capsule), x, y);
    }

    /** A number that two capsules share if they outline one solid. */
    public int solidOf(int capsule) {
        int sheet = isBare() ? 0 : CapsuleStack.sheetOf(capsule);
        return sheets.length * sheets[sheet].ownerOf(isBare() ? capsule : CapsuleStack.numberOf(capsule)) + sheet;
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
