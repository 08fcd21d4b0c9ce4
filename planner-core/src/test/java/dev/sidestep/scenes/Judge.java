package dev.sidestep.scenes;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.world.Floor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Watches a run from outside, step by step, with the JDK's geometry and none of the crowd's. */
public final class Judge {
    /** What differs in height by more is above or below. */
    private static final double HEADROOM = 1.2;

    private final Crowd crowd;
    private final double timestep;
    private final Map<Integer, Track> tracks = new HashMap<>();
    private double overlap;
    private double wallCut;
    private double speeding;
    private int moves;
    private int shakes;
    private int zigzags;

    private static final class Track {
        double x;
        double y;
        double z;
        double dx;
        double dy;
        double radius;
        double reversedAt = -1;
        int swerve;
        boolean onLink;
    }

    public Judge(Crowd crowd, double timestep) {
        this.crowd = crowd;
        this.timestep = timestep;
    }

    /** Steps until the crowd settles, or its clock reaches {@code time}. */
    public Judge settle(double time) {
        do {
            step();
        } while (!crowd.isSettled() && crowd.time() < time);
        return this;
    }

    public Judge stepFor(double seconds) {
        for (double end = crowd.time() + seconds; crowd.time() < end; ) {
            step();
        }
        return this;
    }

    public void step() {
        for (Agent agent : crowd.agents()) {
            Track track = tracks.computeIfAbsent(agent.id(), id -> new Track());
            track.x = agent.x();
            track.y = agent.y();
            track.z = agent.z();
            track.radius = agent.radius();
            track.onLink = agent.link() != null;
        }
        crowd.step(timestep);
        List<Track> walking = new ArrayList<>();
        for (Agent agent : crowd.agents()) {
            Track track = tracks.get(agent.id());
            if (!track.onLink) {
                judgeMove(agent, track);
                walking.forEach(other -> judgePair(track, other));
                walking.add(track);
            } else {
                // The moves before and after a link do not follow each other.
                tracks.remove(agent.id());
            }
        }
    }

    private void judgeMove(Agent agent, Track track) {
        double dx = agent.x() - track.x;
        double dy = agent.y() - track.y;
        double length = Math.sqrt(dx * dx + dy * dy);
        double slower =
                Math.min(length, Math.sqrt(track.dx * track.dx + track.dy * track.dy)) / timestep / agent.speed();
        double along = dx * track.dx + dy * track.dy;
        double across = track.dx * dy - track.dy * dx;
        if (along < 0 && slower > 0.1) {
            shakes += crowd.time() - track.reversedAt <= 0.25 ? 1 : 0;
            track.reversedAt = crowd.time();
        }
        int swerve = slower > 0.3 && Math.abs(across) > along * Math.tan(Math.PI / 6) ? (int) Math.signum(across) : 0;
        zigzags += swerve * track.swerve < 0 ? 1 : 0;
        track.swerve = swerve;
        track.dx = dx;
        track.dy = dy;
        moves++;
        if (!crowd.world().floor(agent.floor()).contains(agent.x(), agent.y())
                || Math.abs(agent.z() - track.z) > HEADROOM) {
            wallCut = 1;
        }
        speeding = Math.max(speeding, length / timestep / agent.maxSpeed() - 1);
        double reach = track.radius + length;
        for (Floor floor : length > 0 ? crowd.world().floors() : List.<Floor>of()) {
            floor.outlines(
                    track.x - reach, track.y - reach, track.x + reach, track.y + reach, (ax, ay, bx, by, radius) -> {
                        double gap = Oracle.segmentToSegment(
                                0, 0, dx, dy, ax - track.x, ay - track.y, bx - track.x, by - track.y);
                        if (Math.abs(floor.heightAt(track.x, track.y) - track.z) < HEADROOM) {
                            wallCut = Math.max(wallCut, 1 - (gap - radius) / track.radius);
                        }
                    });
        }
    }

    private void judgePair(Track a, Track b) {
        double x = a.x - b.x;
        double y = a.y - b.y;
        double dx = a.dx - b.dx;
        double dy = a.dy - b.dy;
        double touch = a.radius + b.radius;
        if (Math.abs(x) < touch + Math.abs(dx)
                && Math.abs(y) < touch + Math.abs(dy)
                && Math.abs(a.z - b.z) < HEADROOM) {
            overlap = Math.max(overlap, 1 - Oracle.pointToSegment(0, 0, x, y, x + dx, y + dy) / touch);
        }
    }

    /** Whether nothing overlapped, between steps either, and nobody went over its top speed. */
    public boolean isSafe() {
        return overlap < 1e-6 && wallCut < 1e-6 && speeding < 1e-4;
    }

    /** Whether at most one move in a thousand shook or zigzagged. */
    public boolean isSmooth() {
        return shakes + zigzags <= 1e-3 * moves;
    }

    public boolean allArrived() {
        return crowd.agents().stream().allMatch(agent -> agent.hasArrived() || !agent.hasGoal());
    }

    public double time() {
        return crowd.time();
    }

    @Override
    public String toString() {
        Map<AgentStatus, Integer> statuses = new TreeMap<>();
        crowd.agents().forEach(agent -> statuses.merge(agent.status(), 1, Integer::sum));
        return String.format(
                Locale.ROOT,
                "%.1f s, %s, overlap %.1g, wall cut %.1g, %d shakes, %d zigzags",
                crowd.time(),
                statuses,
                overlap,
                wallCut,
                shakes,
                zigzags);
    }
}
