package dev.sidestep.world.internal;

import dev.sidestep.geometry.IntList;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.Bounds;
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

    public Stamps(Bounds bounds) {
        sheet = new Sheet(bounds);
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

    public boolean has(int number) {
        return stamped.get(number);
    }

    /** Puts an obstacle's stamp in place of any that it had; with null, only takes that away. */
    public void set(int number, @Nullable Shape pose) {
        if (has(number) ? poseOf(number).equals(pose) : pose == null) {
            return;
        }
        match = null;
        if (has(number)) {
            sheet.remove(copies.get(number), false);
        }
        stamped.set(number, pose != null);
        if (pose != null) {
            setCopy(number, sheet.add(pose, Terrain.EVERYONE, false));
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
            if (other != number || !poseOf(number).equals(poses.poseOf(other))) {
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
            set(number, poses.poseOf(number));
        }
        match = new Match(poses, poses.moves());
    }

    public void write(Encoder out) {
        out.writeBits(stamped);
        stamped.stream().forEach(number -> {
            sheet.writeNumbers(copies.get(number), out);
            SavedShapes.write(poseOf(number), out);
        });
        sheet.writeIndexes(out);
    }

    /** Fills in a new instance. */
    public void read(Decoder in) {
        in.readBits(stamped, Integer.MAX_VALUE);
        stamped.stream().forEach(number -> {
            sheet.reserveNumbers(in);
            setCopy(number, sheet.add(SavedShapes.readShape(in), Terrain.EVERYONE, false));
        });
        sheet.readIndexes(in);
        isEmpty = stamped.isEmpty();
    }
}
