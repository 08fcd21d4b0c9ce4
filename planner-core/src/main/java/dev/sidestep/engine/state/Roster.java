package dev.sidestep.engine.state;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The agents that are present, in the order of their ids. */
public final class Roster {
    private final List<Walker> walkers = new ArrayList<>();
    private @Nullable List<Walker> agents;
    private int departed;
    private int nextId;

    public int nextId() {
        return nextId;
    }

    /** Loading makes a blank agent for each id, so that all can be referred to before any is filled in. */
    public void transferIds(Transfer transfer) {
        List<Walker> before = agents();
        Blueprint blank = Blueprint.BLANK;
        for (int i = 0, last = -1, count = transfer.count(before.size()); i < count; i++) {
            last = transfer.whole(transfer.isLoading() ? 0 : before.get(i).id, last + 1, Integer.MAX_VALUE - 1);
            if (transfer.isLoading()) {
                add(new Walker(last, blank));
                nextId = last + 1;
            }
        }
        nextId = transfer.whole(nextId, nextId, Integer.MAX_VALUE);
    }

    public int size() {
        return walkers.size() - departed;
    }

    public void add(Walker walker) {
        walkers.add(walker);
        nextId++;
        agents = null;
    }

    /** Notes that an agent is no longer present. */
    public void noteDeparture() {
        agents = null;
        if (++departed > walkers.size() / 2) {
            walkers.removeIf(walker -> !walker.isPresent());
            departed = 0;
        }
    }

    public List<Walker> agents() {
        if (agents == null) {
            agents = walkers.stream().filter(Walker::isPresent).toList();
        }
        return agents;
    }

    public @Nullable Walker find(int id) {
        int low = 0;
        int high = walkers.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (walkers.get(middle).id < id) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low < walkers.size()
                        && walkers.get(low).id == id
                        && walkers.get(low).isPresent()
                ? walkers.get(low)
                : null;
    }
}
