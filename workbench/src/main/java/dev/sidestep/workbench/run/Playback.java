package dev.sidestep.workbench.run;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.formats.Numbers;
import dev.sidestep.path.Planner;
import dev.sidestep.renderer.Frame;
import dev.sidestep.renderer.History;
import dev.sidestep.renderer.Scene;
import dev.sidestep.workbench.edit.Edit;
import dev.sidestep.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A playhead that moves smoothly over frames made at a fixed step. At the newest frame it asks for more. */
public abstract class Playback implements AutoCloseable {
    /** The memory that a timeline may take. */
    public static final long HISTORY_BYTES = 96L << 20;

    /** A machine that cannot keep up runs the simulation slower, rather than the window. */
    private static final long CATCH_UP_NANOS = 6_000_000;

    private static final double LONGEST_FRAME_SECONDS = 0.1;

    private final Scene scene;
    private final Script script;
    private double time;
    private double speed = 1;
    private boolean playing = true;

    Playback(History history, Script script) {
        scene = new Scene(history);
        this.script = script;
    }

    /** The name without its folders. */
    public final String shortName() {
        return name().replaceAll(".*[/\\\\]", "");
    }

    public abstract String name();

    public abstract String description();

    public abstract boolean isYDown();

    /** The radius that new agents, the roadmap and the rooms have unless the user says otherwise. */
    public abstract double usualRadius();

    /** The keys of the layers that the scenario asks for. */
    public List<String> scenarioLayers() {
        return List.of();
    }

    /** A planner on the newest frame's world. It is never a crowd's own, so that looking cannot change a run. */
    public abstract Planner planner();

    /** A new planner with the same settings, for another world. */
    public Planner plannerFor(World world) {
        return Planner.builder(world).build();
    }

    /** Adds a frame to the history, or returns false if there is none to come just now. */
    abstract boolean extend();

    /** Whether the window should close by itself. */
    public boolean isFinished() {
        return false;
    }

    /** How many have arrived, in words, at the moment on show. */
    public final String tally(Frame frame) {
        int arrived = frame.departed();
        int travellers = frame.departed();
        for (int i = 0; i < frame.size(); i++) {
            arrived += frame.status(i) == AgentStatus.ARRIVED ? 1 : 0;
            travellers += frame.hasGoal(i) && frame.status(i) != AgentStatus.STEERING ? 1 : 0;
        }
        return travellers == 0
                ? Edit.count(frame.size())
                : Numbers.grouped(arrived) + " of " + Numbers.grouped(travellers) + " arrived";
    }

    /** Moves on by this much real time. */
    public void advance(double seconds) {
        if (!playing) {
            return;
        }
        double target = time + Math.min(seconds, LONGEST_FRAME_SECONDS) * speed;
        long deadline = System.nanoTime() + CATCH_UP_NANOS;
        boolean hasTime = true;
        while (playing && hasTime && end() < target && extend()) {
            hasTime = System.nanoTime() < deadline;
        }
        // A run that has paused itself rests on its last step.
        seek(playing ? target : end());
    }

    /** Pauses, and moves to the next frame. */
    public void stepForward() {
        playing = false;
        History history = scene.history();
        if (time >= end()) {
            extend();
        }
        seek(history.get(Math.min(history.size() - 1, history.indexAt(time) + 1))
                .time());
    }

    /** Pauses, and moves to the frame before. */
    public void stepBack() {
        playing = false;
        seek(scene.history().get(scene.history().indexAt(Math.nextDown(time))).time());
    }

    public void restart() {
        seek(start());
        playing = true;
    }

    public final void seek(double seconds) {
        time = Math.max(start(), Math.min(end(), seconds));
        scene.seek(time);
    }

    /** Whether the playhead is within the newest step. */
    public boolean isAtPresent() {
        History history = scene.history();
        return time >= end() || (playing && history.indexAt(time) >= history.size() - 2);
    }

    public final Scene scene() {
        return scene;
    }

    /** The name that an agent has besides its number, if any. */
    public @Nullable String nameOf(int id) {
        return script.names().get(id);
    }

    public final Script script() {
        return script;
    }

    public final double time() {
        return time;
    }

    public final double start() {
        return scene.history().get(0).time();
    }

    public final double end() {
        return scene.history().last().time();
    }

    public final boolean isPlaying() {
        return playing;
    }

    public void setPlaying(boolean value) {
        playing = value;
        if (!playing && scene.history().indexAt(time) >= scene.history().size() - 2) {
            // Rest on a real step, so that the inspector and the picture agree.
            seek(end());
        }
    }

    public final double speed() {
        return speed;
    }

    /** Sets simulated seconds to a real second, from 1/16 to 16. */
    public final void setSpeed(double factor) {
        speed = Math.max(1.0 / 16, Math.min(16, factor));
    }

    @Override
    public void close() {}
}
