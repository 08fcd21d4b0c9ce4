package dev.sidestep.formats.simulation;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.crowd.OnArrival;
import dev.sidestep.formats.scenario.MeasurementArea;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a run notes down as it goes: the samples of its measurement areas, and when agents left. */
final class Study {
    private final Roster roster;
    private final List<Gauge> gauges;
    private final List<Double> leavingTimes = new ArrayList<>();

    /** How many left before a snapshot that kept no times. */
    private int untimed;

    Study(List<MeasurementArea> areas, Crowd crowd, Clock clock, Roster roster) {
        this.roster = roster;
        gauges = areas.stream().map(area -> new Gauge(area, crowd, clock)).toList();
    }

    /** An agent is removed in the step after its last, so it left at the time when this step began. */
    void afterStep(double began) {
        while (untimed + leavingTimes.size() < roster.leftCount()) {
            leavingTimes.add(began);
        }
        gauges.forEach(Gauge::afterStep);
    }

    List<Measurement> measurements() {
        return gauges.stream().map(Gauge::measurement).toList();
    }

    /** Those who have just arrived count as gone, since a run ends before the step that would remove them. */
    Egress egress(Crowd crowd, double now, long owed) {
        List<Agent> leavers = crowd.agents().stream()
                .filter(agent -> agent.onArrival() == OnArrival.LEAVE && agent.hasGoal() && agent.followed() == null)
                .toList();
        int justGone = (int) leavers.stream()
                .filter(agent -> agent.status() == AgentStatus.ARRIVED)
                .count();
        List<Double> times = new ArrayList<>(leavingTimes);
        times.addAll(Collections.nCopies(justGone, now));
        return new Egress(roster.leftCount() + leavers.size() + owed, roster.leftCount() + justGone, times);
    }

    boolean isEmpty() {
        return gauges.isEmpty() && leavingTimes.isEmpty() && roster.delays.isEmpty();
    }

    /** With the delays. This layout is stored, and must never change. */
    void save(Encoder out) {
        roster.delays.save(out);
        out.writeInt(leavingTimes.size());
        leavingTimes.forEach(out::writeDouble);
        gauges.forEach(gauge -> gauge.save(out));
    }

    /** Call once the roster has been restored. */
    void restore(@Nullable Decoder in) {
        if (in != null) {
            roster.delays.restore(in);
            leavingTimes.addAll(in.readList(in::readDouble));
            in.require(leavingTimes.size() <= roster.leftCount(), "the times do not match those who have left");
            gauges.forEach(gauge -> gauge.restore(in));
        }
        untimed = roster.leftCount() - leavingTimes.size();
    }
}
