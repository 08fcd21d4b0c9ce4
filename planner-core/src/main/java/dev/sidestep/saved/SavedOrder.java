package dev.sidestep.saved;

import dev.sidestep.store.Decoder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an agent has been told to do. A place of NaN is one that it does not have yet. */
public sealed interface SavedOrder {
    /** In place of a behaviour's number: the program's own code steers the agent. */
    int OWN_CODE = -1;

    record Hold(double x, double y) implements SavedOrder {}

    /** Either list of points may be empty. */
    record MoveTo(double x, double y, double[] exits, double[] waypoints) implements SavedOrder {}

    /** The target may have been removed. */
    record Follow(double x, double y, int target, double gap) implements SavedOrder {}

    record MoveAt(double velocityX, double velocityY, boolean isDirect) implements SavedOrder {}

    record Push(double velocityX, double velocityY, double finalX, double finalY, double secondsLeft)
            implements SavedOrder {}

    /** The behaviour is as {@code BehaviorCodec} writes it, or null for the program's own code. Agents share the array. */
    record Steer(byte @Nullable [] behavior, double[] memory) implements SavedOrder {}

    /** A behaviour is stored where it is first used, is added to the list there, and later goes by its number. */
    static SavedOrder read(Decoder in, List<byte[]> behaviors) {
        String kind = in.readString();
        return switch (kind) {
            case "HOLD" -> new Hold(in.readDouble(), in.readDouble());
            case "MOVE_TO" -> new MoveTo(in.readFinite(), in.readFinite(), in.readDoubles(), in.readDoubles());
            case "FOLLOW" -> new Follow(in.readFinite(), in.readFinite(), in.readInt(), in.readFinite());
            case "MOVE_AT", "DRIVE" -> new MoveAt(in.readFinite(), in.readFinite(), kind.equals("DRIVE"));
            case "PUSH" ->
                new Push(in.readFinite(), in.readFinite(), in.readFinite(), in.readFinite(), in.readFinite());
            case "STEER" -> {
                int number = in.readInt(OWN_CODE, behaviors.size());
                if (number == behaviors.size()) {
                    behaviors.add(in.readBytes());
                }
                yield new Steer(number == OWN_CODE ? null : behaviors.get(number), in.readDoubles());
            }
            default -> throw in.unsuitable("is from a later release: this one has no order " + kind);
        };
    }
}
