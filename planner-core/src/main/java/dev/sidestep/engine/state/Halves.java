package dev.sidestep.engine.state;

/** Does two pieces of work that share nothing, perhaps at the same time. */
public interface Halves {
    void run(Runnable one, Runnable other);

    static void inTurn(Runnable one, Runnable other) {
        one.run();
        other.run();
    }
}
