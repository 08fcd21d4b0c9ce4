package dev.sidestep.world.internal;

import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.Circle;
import java.util.stream.IntStream;

/** The discs of the immovable agents at rest in a world: an overlay that its planners see, and the world itself does not. */
public final class Footprints {
    private final Sheet sheet;
    /** The layers on which there has ever been one. */
    private int layersUsed;

    Footprints(Floors floors) {
        sheet = new Sheet(floors);
    }

    public Sheet sheet() {
        return sheet;
    }

    /** The layers that block whoever avoids these. Those that were never used count, so that most agents share roadmaps. */
    public int representative(int avoids) {
        return avoids | ~layersUsed;
    }

    /** Returns its number. See {@link Change#fleeting}. */
    public int add(Circle disc, int floor, int layer, boolean fleeting) {
        layersUsed |= 1 << layer;
        int id = sheet.add(disc, floor, 1L << layer, fleeting);
        sheet.commit();
        return id;
    }

    public void remove(int id, boolean fleeting) {
        sheet.remove(id, fleeting);
        sheet.commit();
    }

    /** Makes it known that one which was removed as if fleetingly is gone for good. */
    public void announceGone(Circle disc, int layer) {
        sheet.log().add(new Change(Change.Kind.UNBLOCKED, disc.bounds(), 1L << layer));
    }

    void write(Encoder out) {
        out.writeInt(layersUsed);
        int[] present = IntStream.range(0, sheet.limit()).filter(sheet::has).toArray();
        out.writeInt(present.length);
        for (int id : present) {
            sheet.writeSolid(id, out);
        }
        sheet.writeIndexes(out);
    }

    void read(Decoder in) {
        layersUsed = in.readInt();
        for (int left = in.readCount(1); left > 0; left--) {
            sheet.readSolid(in);
        }
        sheet.readIndexes(in);
    }
}
