package dev.sidestep.formats.simulation;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.formats.scenario.Range;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;

/** Keeps agents paused until their delays have passed. */
final class Delays {
    private record Alarm(double at, int agent) {}

    private final Crowd crowd;
    private final Clock clock;
    private final long seed;
    private final Map<Integer, Alarm> byAgent = new HashMap<>();
    private final NavigableSet<Alarm> byTime =
            new TreeSet<>(Comparator.comparingDouble(Alarm::at).thenComparingInt(Alarm::agent));

    Delays(Crowd crowd, Clock clock, long seed) {
        this.crowd = crowd;
        this.clock = clock;
        this.seed = seed;
    }

    /** For an agent that has just been added. */
    void begin(Agent agent, Range delay) {
        if (delay.max() > 0) {
            agent.pause();
            set(new Alarm(clock.time() + delay.draw(Streams.delay(seed, agent.id())), agent.id()));
        }
    }

    /** Leaves the agent as it is, paused or not. */
    void cancel(int agent) {
        Alarm alarm = byAgent.remove(agent);
        if (alarm != null) {
            byTime.remove(alarm);
        }
    }

    void beforeStep() {
        while (!byTime.isEmpty() && clock.hasReached(byTime.first().at())) {
            int id = byTime.first().agent();
            cancel(id);
            Agent agent = crowd.agent(id);
            if (agent != null) {
                agent.resume();
            }
        }
    }

    boolean isEmpty() {
        return byAgent.isEmpty();
    }

    boolean holds(Agent agent) {
        return byAgent.containsKey(agent.id()) && agent.isPaused();
    }

    /** The seconds that it has yet to wait. */
    double leftOf(Agent agent) {
        Alarm alarm = byAgent.get(agent.id());
        return alarm != null && agent.isPaused() ? clock.until(alarm.at()) : 0;
    }

    void save(Encoder out) {
        out.writeInt(byTime.size());
        for (Alarm alarm : byTime) {
            out.writeDouble(alarm.at());
            out.writeInt(alarm.agent());
        }
    }

    void restore(Decoder in) {
        in.readList(() -> new Alarm(in.readFinite(), in.readInt(0, Integer.MAX_VALUE)))
                .forEach(this::set);
    }

    private void set(Alarm alarm) {
        cancel(alarm.agent());
        byAgent.put(alarm.agent(), alarm);
        byTime.add(alarm);
    }
}
