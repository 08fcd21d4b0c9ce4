package dev.sidestep.renderer;

import dev.sidestep.crowd.Crowd;
import dev.sidestep.path.Path;
import dev.sidestep.path.RoadmapView;
import dev.sidestep.rooms.RoomMap;
import dev.sidestep.world.Spot;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Everything that is drawn: a recorded run, the moment of it on show, and the layers. It needs no OpenGL. */
public final class Scene {
    /** See {@link #setFloor}. */
    public static final int ALL_FLOORS = -1;

    private static final double OVERLAY_ON_OTHER_FLOORS = 0.35;
    private static final long DEFAULT_HISTORY_BYTES = 32L << 20;

    private final History history;
    private final CrowdRecorder recorder = new CrowdRecorder();
    private final Set<Layer> layers = EnumSet.of(Layer.WORLD, Layer.GOALS, Layer.AGENTS);
    private final Sketch overlay = new Sketch();
    private double time = Double.POSITIVE_INFINITY;
    private double trailSeconds = 5;
    private @Nullable Frame blended;
    private double blendedTime = Double.NaN;
    private long blendedRevision;
    private @Nullable Crowd crowd;
    private @Nullable RoadmapView roadmap;
    private @Nullable ReachMap reach;
    private Map<Integer, RoomMap> rooms = Map.of();
    private int floor = ALL_FLOORS;
    private @Nullable Heights heights;
    private final Reasons reasons = new Reasons();
    private @Nullable Crowd witness;
    /** The last copy that was made, and of which state of which crowd. */
    private Workings copied = Workings.NONE;

    private List<Object> copiedFrom = List.of();
    private @Nullable Path search;

    /** A scene that keeps up to 32 MB of frames. */
    public Scene() {
        this(History.favouringRecent(DEFAULT_HISTORY_BYTES));
    }

    /** A scene that shows, and records into, this history. */
    public Scene(History history) {
        this.history = history;
    }

    /** Records the crowd as it is now and shows that moment. Call it at the start and after each step. Paths and the like are recorded for the layers that are on. */
    public void record(Crowd source) {
        recorder.record(source, history);
        crowd = source;
        copiedFrom = List.of();
        history.last().workings = Workings.NONE.serves(layers) ? null : copy(source);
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
        if (time != blendedTime || history.revision() != blendedRevision) {
            blended.blend(from, to, (time - from.time()) / (to.time() - from.time()));
            blendedTime = time;
            blendedRevision = history.revision();
        }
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
        return history.size() == 0 ? overlay : overlay.drape(levels(), floor(), OVERLAY_ON_OTHER_FLOORS);
    }

    public void setRoadmap(@Nullable RoadmapView view) {
        roadmap = view;
    }

    public void setRooms(@Nullable RoomMap map) {
        rooms = map == null ? Map.of() : Map.of(0, map);
    }

    /** The same for a world with floors, by their numbers; see {@link Scenery#planOf}. */
    public void setRoomsByFloor(Map<Integer, RoomMap> maps) {
        rooms = Map.copyOf(maps);
    }

    public void setReach(@Nullable ReachMap map) {
        reach = map;
    }

    /**
     * Has a crowd that is in the state of the moment on show, such as one restored from a snapshot, give the layers that were
     * off when that moment was recorded. Take it away, with null, when another moment is shown.
     */
    public void setWitness(@Nullable Crowd restored) {
        witness = restored;
    }

    /** Whether a layer is on that was off when the moment on show was recorded. */
    public boolean needsWitness() {
        return !Objects.requireNonNullElse(frame().workings, Workings.NONE).serves(layers);
    }

    /** What {@link Layer#REASONS} asks through. Sharing it saves asking twice. */
    public Reasons reasons() {
        return reasons;
    }

    /** Shows one floor, with the others as outlines, or with {@link #ALL_FLOORS} all of them. */
    public void setFloor(int number) {
        if (number < ALL_FLOORS) {
            throw new IllegalArgumentException("the floor is " + number + "; it must be 0 or more, or ALL_FLOORS");
        }
        floor = number;
    }

    /** The chosen floor, if the world has floors and that one among them; or else {@link #ALL_FLOORS}. */
    public int floor() {
        return floor != ALL_FLOORS
                        && history.size() > 0
                        && floor < levels().floors.size()
                ? floor
                : ALL_FLOORS;
    }

    public boolean shows(int number) {
        return floor == number || floor() == ALL_FLOORS;
    }

    /** The floors of the world that has been recorded. */
    public Levels levels() {
        return history.last().scenery().levels();
    }

    /** The ground that a pixel shows, of the floors on show; null if it shows none. A plane goes on beyond its bounds. */
    public @Nullable Spot spotAt(Camera camera, double pixelX, double pixelY) {
        Levels levels = levels();
        return IntStream.range(0, levels.count())
                .filter(this::shows)
                .mapToObj(number -> spotOn(number, camera, pixelX, pixelY))
                .filter(spot -> levels.holds(spot.floor(), spot.x(), spot.y()))
                .max(Comparator.comparingDouble(levels::height))
                .orElse(null);
    }

    /** The point of one floor at a pixel, even if it is hidden or beyond that floor's edge. */
    public Spot spotOn(int number, Camera camera, double pixelX, double pixelY) {
        if (!levels().hasFloors()) {
            return new Spot(0, camera.worldX(pixelX), camera.worldY(pixelY));
        }
        if (heights == null || !levels().hasGroundOf(heights.levels)) {
            heights = new Heights(levels());
        }
        return heights.meet(number, camera, pixelX, pixelY);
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

    /** What the layers need of the frame on show, as far as that is known. */
    Workings workings(Frame frame) {
        Workings recorded = Objects.requireNonNullElse(frame.workings, Workings.NONE);
        if (Workings.NONE.serves(layers) || (witness == null && recorded.serves(layers))) {
            return recorded;
        }
        Crowd source = witness != null ? witness : history.indexAt(time) >= history.size() - 2 ? crowd : null;
        return source == null ? recorded : copy(source);
    }

    private Workings copy(Crowd source) {
        List<Object> state = List.of(source, source.steps(), source.world().revision());
        if (!state.equals(copiedFrom) || !copied.serves(layers)) {
            copied = new Workings(source, layers, reasons, copied);
            copiedFrom = state;
        }
        return copied;
    }

    @Nullable
    ReachMap reach() {
        return layers.contains(Layer.REACH) ? reach : null;
    }

    @Nullable
    RoadmapView roadmap() {
        return layers.contains(Layer.ROADMAP) ? roadmap : null;
    }

    /** The rooms on show, if any. */
    public @Nullable RoomMap rooms() {
        return roomsByFloor().get(0);
    }

    /** The same by floor. */
    public Map<Integer, RoomMap> roomsByFloor() {
        return layers.contains(Layer.ROOMS) ? rooms : Map.of();
    }

    @Nullable
    Path search() {
        return search;
    }
}
