package dev.sidestep.renderer;

import dev.sidestep.crowd.Crowd;
import dev.sidestep.path.Path;
import dev.sidestep.path.RoadmapView;
import dev.sidestep.rooms.RoomMap;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Everything that is drawn: a recorded run, the moment of it on show, and the layers. It needs no OpenGL. */
public final class Scene {
    private static final long DEFAULT_HISTORY_BYTES = 32L << 20;

    private final History history;
    private final CrowdRecorder recorder = new CrowdRecorder();
    private final Set<Layer> layers = EnumSet.of(Layer.WORLD, Layer.GOALS, Layer.AGENTS);
    private final Sketch overlay = new Sketch();
    private double time = Double.POSITIVE_INFINITY;
    private double trailSeconds = 5;
    private @Nullable Frame blended;
    private @Nullable Crowd crowd;
    private @Nullable RoadmapView roadmap;
    private @Nullable RoomMap rooms;
    private @Nullable Path search;

    /** A scene that keeps up to 32 MB of frames. */
    public Scene() {
        this(History.favouringRecent(DEFAULT_HISTORY_BYTES));
    }

    /** A scene that shows, and records into, this history. */
    public Scene(History history) {
        this.history = history;
    }

    /** Records the crowd as it is now and shows that moment. Call it at the start and after each step. */
    public void record(Crowd source) {
        recorder.record(source, history);
        crowd = source;
        seek(Double.POSITIVE_INFINITY);
    }

    /** Shows the run at this simulated time, blending the frames on either side. */
    public void seek(double seconds) {
        if (Double.isNaN(seconds)) {
            throw new IllegalArgumentException("the time is NaN; it must be a number");
        }
        time = seconds;
    }

    /** The agents at the moment on show. The result is valid until the scene changes. */
    public Frame frame() {
        Frame last = history.last();
        if (time >= last.time()) {
            return last;
        }
        int index = history.indexAt(time);
        Frame from = history.get(index);
        if (time <= from.time()) {
            return from;
        }
        Frame to = history.get(index + 1);
        if (blended == null) {
            blended = new Frame(from.scenery());
        }
        blended.blend(from, to, (time - from.time()) / (to.time() - from.time()));
        return blended;
    }

    public History history() {
        return history;
    }

    /** The layers that are on. Change the set to switch them. */
    public Set<Layer> layers() {
        return layers;
    }

    /** The caller's own drawing, on top of everything. It stays until it is cleared. */
    public Sketch overlay() {
        return overlay;
    }

    public void setRoadmap(@Nullable RoadmapView view) {
        roadmap = view;
    }

    public void setRooms(@Nullable RoomMap map) {
        rooms = map;
    }

    /** Sets the traced path that {@link Layer#SEARCH} and {@link Layer#RAW_PATH} explain. */
    public void setSearch(@Nullable Path traced) {
        search = traced;
    }

    /** Sets how far back trails reach; 5 seconds at first. */
    public void setTrailSeconds(double seconds) {
        if (!(seconds > 0) || Double.isInfinite(seconds)) {
            throw new IllegalArgumentException("the trail lasts " + seconds + " s; it must be finite and above 0");
        }
        trailSeconds = seconds;
    }

    double trailSeconds() {
        return trailSeconds;
    }

    /** The crowd, if the moment on show is within its last step. Paths and passages are not recorded. */
    @Nullable
    Crowd presentCrowd() {
        return history.indexAt(time) >= history.size() - 2 ? crowd : null;
    }

    @Nullable
    RoadmapView roadmap() {
        return layers.contains(Layer.ROADMAP) ? roadmap : null;
    }

    /** The rooms on show, if any. */
    public @Nullable RoomMap rooms() {
        return layers.contains(Layer.ROOMS) ? rooms : null;
    }

    @Nullable
    Path search() {
        return search;
    }
}
