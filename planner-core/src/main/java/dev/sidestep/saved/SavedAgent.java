package dev.sidestep.saved;

import dev.sidestep.store.Decoder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is durable of an agent. Constants are given by name. */
public record SavedAgent(
        int id,
        Traits traits,
        Pose pose,
        String status,
        boolean hasArrived,
        SavedOrder order,
        @Nullable SavedRide ride) {
    /** A limit of infinity is none. */
    public record Traits(
            double radius,
            double speed,
            double maxSpeed,
            double maxAcceleration,
            double maxTurnRate,
            String onArrival,
            String avoidance,
            String control,
            int team,
            int priority,
            int layer,
            int avoids,
            boolean immovable,
            long userValue) {}

    public record Pose(double x, double y, double velocityX, double velocityY, double heading) {}

    /** The duration is infinite while the host plays the link. */
    public record SavedRide(
            int link,
            double fromX,
            double fromY,
            double toX,
            double toY,
            double duration,
            double elapsed,
            boolean landed) {
        /** The same in every version. */
        public static SavedRide read(Decoder in) {
            return new SavedRide(
                    in.readInt(),
                    in.readFinite(),
                    in.readFinite(),
                    in.readFinite(),
                    in.readFinite(),
                    in.readDouble(),
                    in.readFinite(),
                    in.readBoolean());
        }
    }

    static SavedAgent read(Decoder in, long userValue, List<byte[]> behaviors) {
        return new SavedAgent(
                in.readInt(),
                new Traits(
                        in.readDouble(),
                        in.readDouble(),
                        in.readDouble(),
                        in.readDouble(),
                        in.readDouble(),
                        in.readString(),
                        in.readString(),
                        in.readString(),
                        in.readInt(),
                        in.readInt(),
                        in.readInt(),
                        in.readInt(),
                        in.readBoolean(),
                        userValue),
                new Pose(in.readFinite(), in.readFinite(), in.readFinite(), in.readFinite(), in.readFinite()),
                in.readString(),
                in.readBoolean(),
                SavedOrder.read(in, behaviors),
                in.readBoolean() ? SavedRide.read(in) : null);
    }
}
