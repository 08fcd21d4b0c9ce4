package dev.sidestep.saved;

import dev.sidestep.store.Decoder;
import dev.sidestep.store.Sections;
import java.util.ArrayList;
import java.util.List;

/**
 * What is durable of a crowd, its world and planner aside. Constants are given by name.
 *
 * @param seconds the length of the last step
 * @param toldEvents how many of the events the last step had; the others have happened since
 */
public record SavedCrowd(
        long seed,
        long steps,
        double time,
        double seconds,
        int nextId,
        List<SavedAgent> agents,
        List<SavedEvent> events,
        int toldEvents) {
    /** Its agent may have been removed, and then tells only these two things. */
    public record SavedEvent(String type, int agent, String status, long userValue) {}

    public static SavedCrowd read(Sections sections) {
        Decoder clock = sections.durable("clock");
        Decoder agents = sections.durable("agents");
        Decoder userValues = sections.durable("user values");
        Decoder events = sections.durable("events");
        List<byte[]> behaviors = new ArrayList<>();
        return new SavedCrowd(
                clock.readLong(),
                clock.readLong(),
                clock.readFinite(),
                clock.readFinite(),
                clock.readInt(),
                agents.readList(() -> SavedAgent.read(agents, userValues.readLong(), behaviors)),
                events.readList(() ->
                        new SavedEvent(events.readString(), events.readInt(), events.readString(), events.readLong())),
                events.readInt());
    }
}
