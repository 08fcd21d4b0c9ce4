package dev.sidestep.steering;

/** Adds interest or danger to a context map. Like a {@link Behavior}, it keeps no state of its own. */
@FunctionalInterface
public interface Influence {
    /** Adds to the map, scaled by the weight. An interest of 1 asks for the preferred speed. */
    void apply(Situation situation, ContextMap map, double weight);

    /** How many numbers this influence remembers for each agent. They start at 0. */
    default int memorySize() {
        return 0;
    }
}
