package dev.sidestep.roadmap;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.internal.Change;
import dev.sidestep.world.internal.ChangeReader;
import dev.sidestep.world.internal.Sheet;
import dev.sidestep.world.internal.TerrainView;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The changes that a roadmap has yet to repair: those that it has taken in, and those still in its sheets' logs. */
final class Backlog {
    private final Band band;
    private final ChangeReader[] readers;
    private final ArrayDeque<Change> taken = new ArrayDeque<>();
    private boolean hasGivenUp;

    Backlog(Band band) {
        this.band = band;
        readers = new ChangeReader[band.terrain().sheetCount()];
        Arrays.setAll(
                readers, sheet -> new ChangeReader(band.terrain().sheet(sheet).log()));
    }

    boolean hasNews() {
        return Arrays.stream(readers).anyMatch(ChangeReader::hasNews);
    }

    /** Reads the logs, and returns the changes that concern the band; null if they are too many to be known. */
    @Nullable
    List<Change> readNews() {
        List<Change> changes = new ArrayList<>();
        boolean known = true;
        for (int sheet = 0; sheet < readers.length; sheet++) {
            List<Change> news = readers[sheet].take();
            long mask = band.mask(sheet);
            known &= news != null;
            if (news != null) {
                news.stream().filter(change -> (change.mask() & mask) != 0).forEach(changes::add);
            }
        }
        band.terrain().stamps().sheet().log().clear();
        return known ? changes : null;
    }

    void takeIn(List<Change> changes) {
        taken.addAll(changes);
    }

    /** Takes in all that lies on the overlays, for a roadmap that was made without them. */
    void takeInOverlays() {
        for (int index = TerrainView.OWN_SHEETS; index < readers.length; index++) {
            Sheet sheet = band.terrain().sheet(index);
            IntStream.range(0, sheet.limit())
                    .filter(sheet::has)
                    .forEach(id -> taken.add(
                            new Change(Change.Kind.BLOCKED, sheet.shapeOf(id).bounds(), sheet.maskOf(id))));
        }
    }

    /** Notes that some changes will never be repaired. */
    void giveUp() {
        hasGivenUp = true;
    }

    boolean hasGivenUp() {
        return hasGivenUp;
    }

    boolean isEmpty() {
        return taken.isEmpty();
    }

    /** Removes up to so many of the oldest that it has taken in, and returns those of shapes and costs. */
    List<Change> next(int most) {
        return Stream.generate(taken::remove)
                .limit(Math.min(most, taken.size()))
                .filter(change -> change.kind() != Change.Kind.LINKS)
                .collect(toList());
    }

    void write(Encoder out) {
        Arrays.stream(readers).forEach(reader -> reader.write(out));
        Change.writeAll(List.copyOf(taken), out);
        out.writeBoolean(hasGivenUp);
    }

    void read(Decoder in) {
        Arrays.stream(readers).forEach(reader -> reader.read(in));
        taken.addAll(Objects.requireNonNullElse(Change.readAll(in), List.of()));
        hasGivenUp = in.readBoolean();
    }
}
