package dev.sidestep.rooms;

/** Which route through the rooms is the best. */
public enum RoomSearch {
    /** Breadth first: the fewest rooms, and among such routes the shortest. */
    FEWEST_ROOMS,
    /** The least cost from the middle of one doorway to the middle of the next, summed. */
    SHORTEST
}
