package dev.sidestep.world.internal;

import dev.sidestep.geometry.IntList;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.Shape;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * An overlay with copies of loose obstacles. Roadmaps and routes see those only through stamps, so what moves in every
 * frame costs them nothing until someone chooses to stamp it again.
 */
public final class Stamps implements Poses {
    private final Sheet sheet;
    private final BitSet stamped = new BitSet();
    /** By a loose obstacle's number, its copy's. */
    private final IntList copies = new IntList();

    private volatile boolean isEmpty = true;
    private volatile @Nullable Match match;

    /** The stamps are known to be these poses, as they were after so many moves. */
    private record Match(Poses poses, long moves) {}

    public Stamps(Floors floors) {
        sheet = new Sheet(floors);
    }

    public Sheet sheet() {
        return sheet;
    }

    @Override
    public long moves() {
        return sheet.log().count();
    }

    @Override
    public int nextLoose(int from) {
        return stamped.nextSetBit(from);
    }

    @Override
    public Shape poseOf(int number) {
        return sheet.shapeOf(copies.get(number));
    }

    @Override
    public int floorOf(int number) {
        return sheet.floorOf(copies.get(number));
    }

    public boolean has(int number) {
        return stamped.get(number);
    }

    private boolean isAsIn(Poses poses, int number) {
        return poseOf(number).equals(poses.poseOf(number)) && floorOf(number) == poses.floorOf(number);
    }

    /** Stamps an obstacle as these poses have it, in place of any stamp that it had; with null, only takes that away. */
    public void set(int number, @Nullable Poses poses) {
        if (poses == null ? !has(number) : has(number) && isAsIn(poses, number)) {
            return;
        }
        match = null;
        if (has(number)) {
            sheet.remove(copies.get(number), false);
        }
        stamped.set(number, poses != null);
        if (poses != null) {
            setCopy(number, sheet.add(poses.poseOf(number), poses.floorOf(number), Terrain.EVERYONE, false));
        }
        sheet.commit();
        isEmpty = stamped.isEmpty();
    }

    private void setCopy(int number, int copy) {
        while (copies.size() <= number) {
            copies.add(Sheet.NONE);
        }
        copies.set(number, copy);
    }

    /** As {@link #matches}, but it may err toward no. Safe while another thread changes the stamps. */
    @SuppressWarnings("ReferenceEquality")
    public boolean areKnownToMatch(Poses poses) {
        Match known = match;
        return (isEmpty && poses.nextLoose(0) < 0)
                || (known != null && known.poses == poses && known.moves == poses.moves());
    }

    public boolean matches(Poses poses) {
        if (areKnownToMatch(poses)) {
            return true;
        }
        int number = nextLoose(0);
        for (int other = poses.nextLoose(0); other >= 0; other = poses.nextLoose(other + 1)) {
            if (other != number || !isAsIn(poses, number)) {
                return false;
            }
            number = nextLoose(number + 1);
        }
        match = number < 0 ? new Match(poses, poses.moves()) : null;
        return number < 0;
    }

    /** Changes those stamps that differ from the poses. */
    public void copy(Poses poses) {
        for (int number = nextLoose(0); number >= 0; number = nextLoose(number + 1)) {
            if (poses.nextLoose(number) != number) {
                set(number, null);
            }
        }
        for (int number = poses.nextLoose(0); number >= 0; number = poses.nextLoose(number + 1)) {
            set(number, poses);
        }
        match = new Match(poses, poses.moves());
    }

    public void write(Encoder out) {
        out.writeBits(stamped);
        stamped.stream().forEach(number -> sheet.writeSolid(copies.get(number), out));
        sheet.writeIndexes(out);
    }

    /** Fills in a new instance. */
    public void read(Decoder in) {
        in.readBits(stamped, Integer.MAX_VALUE);
        stamped.stream().forEach(number -> setCopy(number, sheet.readSolid(in)));
        sheet.readIndexes(in);
        isEmpty = stamped.isEmpty();
    }
}
