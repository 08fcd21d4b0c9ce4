package dev.sidestep.world.internal;

import java.util.ArrayList;
import java.util.List;

/** The most recent changes of something, numbered from 0. Each {@link ChangeReader} saves those that it has yet to read. */
public final class ChangeLog {
    static final int LENGTH = 1024;

    private final List<Change> recent = new ArrayList<>();
    private long first;
    private long count;

    /** How many changes there have been. */
    public long count() {
        return count;
    }

    Change get(long number) {
        return recent.get((int) ((number - first) % LENGTH));
    }

    /** For a log whose only reader has read it all. */
    public void clear() {
        recent.clear();
        first = count;
    }

    public void add(Change change) {
        if (recent.size() < LENGTH) {
            recent.add(change);
        } else {
            recent.set((int) ((count - first) % LENGTH), change);
        }
        count++;
    }
}
