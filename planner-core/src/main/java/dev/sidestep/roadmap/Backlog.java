package dev.sidestep.roadmap;

import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.internal.Change;
import dev.sidestep.world.internal.ChangeLog;
import dev.sidestep.world.internal.Sheet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How far a roadmap has got in the log of each sheet that it stands on. */
final class Backlog {
    private final Band band;
    private final long[] seen;

    Backlog(Band band) {
        this.band = band;
        seen = new long[band.terrain().sheetCount()];
    }

    /** Notes that every change has been taken in, and returns how many that is. */
    long clear() {
        Arrays.setAll(seen, sheet -> log(sheet).count());
        return band.terrain().changes();
    }

    /** The unseen changes of shapes and costs that concern the band; null if a log has forgotten some. */
    @Nullable
    List<Change> changes() {
        List<Change> changes = new ArrayList<>();
        for (int sheet = 0; sheet < seen.length; sheet++) {
            if (!log(sheet).remembers(seen[sheet])) {
                return null;
            }
            for (long number = seen[sheet]; number < log(sheet).count(); number++) {
                Change change = log(sheet).get(number);
                if ((change.mask() & band.mask(sheet)) != 0 && change.kind() != Change.Kind.LINKS) {
                    changes.add(change);
                }
            }
        }
        return changes;
    }

    /** What a roadmap that was made without the sheets from this one on has to take in. */
    List<Change> allFrom(int firstSheet) {
        List<Change> changes = new ArrayList<>();
        for (int index = firstSheet; index < seen.length; index++) {
            Sheet sheet = band.terrain().sheet(index);
            IntStream.range(0, sheet.limit())
                    .filter(sheet::has)
                    .forEach(id -> changes.add(
                            new Change(Change.Kind.BLOCKED, sheet.shapeOf(id).bounds(), sheet.maskOf(id))));
        }
        return changes;
    }

    void write(Encoder out, int sheets) {
        for (int sheet = 0; sheet < sheets; sheet++) {
            out.writeLong(log(sheet).count() - seen[sheet]);
        }
    }

    /** Falls as far behind as the saved one was, and returns how many changes it has then seen. */
    long read(Decoder in, int sheets) {
        clear();
        for (int sheet = 0; sheet < sheets; sheet++) {
            long behind = in.readLong();
            in.require(behind >= 0 && behind <= seen[sheet], "a roadmap has seen other edits than its world");
            seen[sheet] -= behind;
        }
        return Arrays.stream(seen).sum();
    }

    private ChangeLog log(int sheet) {
        return band.terrain().sheet(sheet).log();
    }
}
