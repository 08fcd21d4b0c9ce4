package dev.sidestep.engine.coordinate;

import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import java.util.ArrayList;
import java.util.List;

/** A group's problem on a {@link Region}: where each member starts, and how far each place is from where it must end. */
final class Puzzle {
    final Region region;
    final List<Member> members = new ArrayList<>();

    /**
     * One member, in the order of their right to go first.
     *
     * @param stepsLeft for each place; 0 wherever it may end
     * @param leaves it is out of the way once it gets there, as that is where its route leaves the region
     */
    record Member(double radius, int start, short[] stepsLeft, boolean leaves) {}

    Puzzle(Region region) {
        this.region = region;
    }

    void write(Encoder out) {
        out.writeInt(members.size());
        for (Member member : members) {
            out.writeDouble(member.radius);
            out.writeInt(member.start);
            for (short steps : member.stepsLeft) {
                out.writeInt(steps);
            }
            out.writeBoolean(member.leaves);
        }
    }

    void read(Decoder in) {
        members.addAll(in.readList(() -> {
            double radius = in.readFinite();
            int start = in.readInt(0, region.size() - 1);
            short[] stepsLeft = new short[region.size()];
            for (int place = 0; place < stepsLeft.length; place++) {
                stepsLeft[place] = (short) in.readInt(0, Region.MOST_PLACES);
            }
            return new Member(radius, start, stepsLeft, in.readBoolean());
        }));
    }
}
