package dev.sidestep.geometry;

/** Several indexes seen as one. The lowest answers to a query's mask, and each above it to a fixed mask of its own. */
public final class CapsuleStack implements Capsules {
    private static final int SHEET_BITS = 2;
    private static final int SHEET = (1 << SHEET_BITS) - 1;

    private final CapsuleIndex[] sheets;
    private final long[] masks;

    /** Takes up to four indexes, and a mask for each, of which the first is not used. */
    public CapsuleStack(CapsuleIndex[] sheets, long[] masks) {
        this.sheets = sheets;
        this.masks = masks;
    }

    public static int sheetOf(int id) {
        return id & SHEET;
    }

    /** The capsule's number in its own index. */
    public static int numberOf(int id) {
        return id >> SHEET_BITS;
    }

    @Override
    public double ax(int id) {
        return sheets[id & SHEET].ax(id >> SHEET_BITS);
    }

    @Override
    public double ay(int id) {
        return sheets[id & SHEET].ay(id >> SHEET_BITS);
    }

    @Override
    public double bx(int id) {
        return sheets[id & SHEET].bx(id >> SHEET_BITS);
    }

    @Override
    public double by(int id) {
        return sheets[id & SHEET].by(id >> SHEET_BITS);
    }

    @Override
    public double radius(int id) {
        return sheets[id & SHEET].radius(id >> SHEET_BITS);
    }

    @Override
    public double distance(int id, double x, double y) {
        return sheets[id & SHEET].distance(id >> SHEET_BITS, x, y);
    }

    @Override
    public double away(int id, double x, double y, double[] out, int at) {
        return sheets[id & SHEET].away(id >> SHEET_BITS, x, y, out, at);
    }

    @Override
    public double hitShare(int id, double ax, double ay, double bx, double by, double radius) {
        return sheets[id & SHEET].hitShare(id >> SHEET_BITS, ax, ay, bx, by, radius);
    }

    @Override
    public double clearance(double x, double y, double cap, long team) {
        double least = cap;
        for (int sheet = 0; sheet < sheets.length; sheet++) {
            least = sheets[sheet].clearance(x, y, least, mask(sheet, team));
        }
        return least;
    }

    @Override
    public double clearanceAlong(double ax, double ay, double bx, double by, double floor, double cap, long team) {
        double least = cap;
        for (int sheet = 0; sheet < sheets.length && least >= floor; sheet++) {
            least = sheets[sheet].clearanceAlong(ax, ay, bx, by, floor, least, mask(sheet, team));
        }
        return least;
    }

    @Override
    public int firstHit(double ax, double ay, double bx, double by, double radius, long team) {
        int first = NONE;
        double soonest = Double.POSITIVE_INFINITY;
        for (int sheet = 0; sheet < sheets.length; sheet++) {
            int hit = sheets[sheet].firstHit(ax, ay, bx, by, radius, mask(sheet, team));
            double share = hit == NONE ? soonest : sheets[sheet].hitShare(hit, ax, ay, bx, by, radius);
            if (share < soonest) {
                soonest = share;
                first = hit << SHEET_BITS | sheet;
            }
        }
        return first;
    }

    @Override
    public void collect(double x, double y, double halfX, double halfY, long team, IntList found) {
        found.clear();
        for (int sheet = 0; sheet < sheets.length; sheet++) {
            int from = found.size();
            sheets[sheet].append(x, y, halfX, halfY, mask(sheet, team), found);
            mark(found, from, sheet);
        }
    }

    @Override
    public void collectWithin(double x, double y, double reach, int most, long team, IntList found) {
        found.clear();
        for (int sheet = 0; sheet < sheets.length; sheet++) {
            int from = found.size();
            sheets[sheet].appendWithin(x, y, reach, most, mask(sheet, team), found);
            mark(found, from, sheet);
        }
    }

    @Override
    public void collectAlong(double ax, double ay, double bx, double by, double reach, long team, IntList found) {
        found.clear();
        for (int sheet = 0; sheet < sheets.length; sheet++) {
            int from = found.size();
            sheets[sheet].appendAlong(ax, ay, bx, by, reach, mask(sheet, team), found);
            mark(found, from, sheet);
        }
    }

    private long mask(int sheet, long team) {
        return sheet == 0 ? team : masks[sheet];
    }

    private static void mark(IntList found, int from, int sheet) {
        for (int i = from; i < found.size(); i++) {
            found.set(i, found.get(i) << SHEET_BITS | sheet);
        }
    }
}
