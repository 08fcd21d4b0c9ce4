package dev.sidestep.roadmap;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.PointList;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.internal.Change;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A roadmap's first build, or its repair round some edits, one node or corner at a time. The world may change meanwhile:
 * each piece is true of the world as it is when the piece is made, and a later edit gets a repair of its own.
 *
 * <p>Work is counted in units of about one expanded node. The weights are measured times in those units.
 */
final class Construction {
    /** On a smaller graph, landmarks and shortcuts cost more to find than they save. */
    private static final int LARGE = 1500;

    private static final int SAMPLES_AT_ONCE = 16;
    private static final int TRIAL_WORK = 1;
    private static final Placer.Scope EVERYWHERE = (x, y, radius) -> true;

    /** In their order. */
    private enum Phase {
        REVIEW_NODES,
        REVIEW_EDGES,
        GAPS,
        CORNERS,
        AREAS,
        LINKS,
        SAMPLES,
        CONNECT,
        CLIMB,
        CLIMB_ON,
        SHORTCUTS,
        COMPONENTS,
        LANDMARKS,
        SETTLE,
        DONE
    }

    private final Band band;
    private final Roadmap.Sampling settings;
    private final Graph graph;
    private final IntList added = new IntList();
    private final Placer placer;
    private final Connector connector;
    private final Skeleton skeleton;
    private final Shortcuts shortcuts;
    final Jumps jumps;
    final Components components;
    final Landmarks landmarks;

    private final BitSet toConnect = new BitSet();
    private final BitSet toComplete = new BitSet();
    private final PointList sites = new PointList();
    /** The numbers of what the phase works on, from the cursor on. */
    private final BitSet items = new BitSet();

    private int cursor;
    private Phase phase = Phase.DONE;
    /** Null for the first build. */
    private @Nullable Repair repair;

    private Placer.Scope edited = EVERYWHERE;
    private Placer.Scope nearEdits = EVERYWHERE;
    private int samplesDrawn;
    private int samplesPlaced;

    Construction(Band band, Roadmap.Sampling settings, Graph graph) {
        this.band = band;
        this.settings = settings;
        this.graph = graph;
        placer = new Placer(band, graph, added);
        connector = new Connector(band, graph);
        components = new Components(graph);
        skeleton = new Skeleton(band, graph, placer, connector);
        shortcuts = new Shortcuts(band, graph, connector);
        jumps = new Jumps(band, graph, placer);
        landmarks = new Landmarks(graph, jumps);
    }

    boolean isDone() {
        return phase == Phase.DONE;
    }

    boolean isFirstBuild() {
        return repair == null && !isDone();
    }

    void startBuild() {
        enter(Phase.GAPS);
    }

    /** Returns the work that starting took. */
    long startRepair(List<Change> edits) {
        Repair started = aimAt(edits);
        jumps.retire(edited, started::remove);
        items.clear();
        started.markAffected(items);
        phase = Phase.REVIEW_NODES;
        cursor = 0;
        return 50 + (long) edits.size() * graph.limit() / 128;
    }

    private Repair aimAt(List<Change> edits) {
        Repair started = new Repair(band, graph, connector, edits, toConnect, toComplete);
        repair = started;
        edited = started::reaches;
        nearEdits = started::isNear;
        return started;
    }

    /** Goes on for about so much work, or to the end, and returns the work done. */
    long advance(long budget) {
        long work = 0;
        while (work < budget && !isDone()) {
            int item = nextItem();
            long trials = graph.trials;
            if (item < 0) {
                work += enter(Phase.values()[phase.ordinal() + 1]);
            } else {
                cursor = item + 1;
                work += workOn(item);
            }
            work += TRIAL_WORK * (graph.trials - trials);
        }
        return work;
    }

    private int nextItem() {
        return switch (phase) {
            case SAMPLES -> wantsSample(SAMPLES_AT_ONCE * cursor) ? cursor : -1;
            case CLIMB_ON -> settings.complete() && cursor < added.size() ? cursor : -1;
            case LANDMARKS -> landmarks.isDone() ? -1 : 0;
            default -> items.nextSetBit(cursor);
        };
    }

    /** A repair draws again the samples that the build drew. */
    private boolean wantsSample(int number) {
        return repair != null
                ? number < samplesDrawn
                : samplesPlaced < settings.samples() && number < (long) Placer.TRIES_PER_SAMPLE * settings.samples();
    }

    private long workOn(int item) {
        return switch (phase) {
            case GAPS -> placer.views.blocks(item) ? 10 + placer.gaps(item, edited) / 4 : 0;
            case CORNERS -> placeCorner(item);
            case AREAS -> {
                placer.besideArea(NodeKind.values()[sites.tag(item)], sites.floor(item), sites.x(item), sites.y(item));
                yield 5;
            }
            case SAMPLES -> placeSamples(SAMPLES_AT_ONCE * item);
            case CLIMB_ON -> workOnNode(added.get(item));
            case LANDMARKS -> landmarks.advance();
            default -> item < graph.limit() && graph.exists(item) ? workOnNode(item) : 0;
        };
    }

    private long placeCorner(int number) {
        int before = added.size();
        if (placer.views.blocks(number)) {
            placer.corner(number, nearEdits);
        }
        return 3 + 4L * (added.size() - before);
    }

    private long placeSamples(int first) {
        int before = added.size();
        for (int number = first; number < first + SAMPLES_AT_ONCE && wantsSample(number); number++) {
            boolean placed = placer.sample(settings.seed(), number, edited);
            samplesPlaced += placed && repair == null ? 1 : 0;
            samplesDrawn = Math.max(samplesDrawn, number + 1);
        }
        return (repair == null ? SAMPLES_AT_ONCE : 2) + 4L * (added.size() - before);
    }

    private long workOnNode(int node) {
        switch (phase) {
            case REVIEW_NODES -> Objects.requireNonNull(repair).reviewNode(node);
            case REVIEW_EDGES -> Objects.requireNonNull(repair).reviewEdges(node, items);
            case CONNECT -> connector.connect(node);
            case CLIMB, CLIMB_ON -> skeleton.complete(node);
            case SHORTCUTS -> shortcuts.addFrom(node);
            default -> graph.settle(node);
        }
        return phase == Phase.CONNECT || phase == Phase.SHORTCUTS ? 12 : phase == Phase.SETTLE ? node & 1 : 3;
    }

    /** Lists what a phase works on, and does the part of it that is done in one go. Returns that work. */
    private long enter(Phase next) {
        phase = next;
        cursor = 0;
        if (next != Phase.REVIEW_EDGES) {
            items.clear();
        }
        switch (next) {
            case GAPS, CORNERS -> listCorners();
            case AREAS -> listSites();
            case LINKS -> {
                sites.clear();
                jumps.place();
                return 2L * jumps.entrances().size();
            }
            case CONNECT -> {
                markAdded(toConnect);
                markAdded(toComplete);
                items.or(toConnect);
            }
            case CLIMB -> {
                if (settings.complete()) {
                    items.or(toComplete);
                }
            }
            case CLIMB_ON -> cursor = firstClimbed();
            case SHORTCUTS -> {
                if (settings.complete() && graph.nodeCount() >= LARGE) {
                    items.or(toConnect);
                }
            }
            case COMPONENTS -> {
                return findComponents();
            }
            case LANDMARKS -> startLandmarks();
            case SETTLE -> {
                markAdded(items);
                List.of(toConnect, toComplete, graph.changed).forEach(items::or);
            }
            case DONE -> {
                added.clear();
                samplesPlaced = 0;
                List.of(toConnect, toComplete, graph.changed).forEach(BitSet::clear);
            }
            default -> {}
        }
        return 1L + items.cardinality() / 16;
    }

    private void listCorners() {
        if (settings.complete()) {
            placer.views.markNear(repair, items);
        }
        if (settings.complete() && repair != null && phase == Phase.GAPS) {
            placer.views.markViewers(repair, items);
        }
    }

    private void listSites() {
        if (settings.complete()) {
            AreaSites.list(band, nearEdits, sites);
            items.set(0, sites.size());
        }
    }

    private void markAdded(BitSet marks) {
        for (int i = 0; i < added.size(); i++) {
            marks.set(added.get(i));
        }
    }

    /** Where the nodes that climbs have added begin. */
    private int firstClimbed() {
        int first = added.size();
        while (first > 0
                && (graph.kind(added.get(first - 1)) == NodeKind.RIDGE
                        || graph.kind(added.get(first - 1)) == NodeKind.SUMMIT)) {
            first--;
        }
        return first;
    }

    /** What this costs in fact depends on its past, which is not saved, so it is charged by the graph's size. */
    private long findComponents() {
        if (repair == null) {
            components.build();
            return graph.limit() / 2;
        }
        components.repair(added, graph.changed);
        return 2L * graph.changed.cardinality() + graph.limit() / 16;
    }

    private void startLandmarks() {
        if (landmarks.isReady()) {
            landmarks.startRepair(added);
        } else if (graph.nodeCount() >= LARGE) {
            landmarks.startBuild(components.largest());
        }
    }

    /** With {@code byPlace} it must be done, and can be read in any world with the same shapes. */
    void write(Encoder out, boolean byPlace) {
        graph.write(out);
        jumps.write(out);
        out.writeEnum(phase);
        landmarks.write(out);
        out.writeInt(samplesDrawn);
        if (byPlace) {
            placer.views.writeByPlace(out);
        } else {
            placer.views.write(out);
        }
        if (!isDone()) {
            Change.writeAll(repair == null ? null : repair.edits(), out);
            out.writeInt(samplesPlaced);
            out.writeInt(cursor);
            added.write(out);
            sites.write(out);
            List.of(toConnect, toComplete, graph.changed, items).forEach(out::writeBits);
        }
    }

    /** Fills in a new instance, and its new graph. */
    void read(Decoder in, boolean byPlace) {
        graph.read(in);
        jumps.read(in);
        phase = in.readEnum(Phase.values());
        landmarks.read(in, phase.compareTo(Phase.LANDMARKS) < 0);
        samplesDrawn = in.readInt(0, Placer.TRIES_PER_SAMPLE * settings.samples());
        if (byPlace) {
            placer.views.readByPlace(in);
        } else {
            placer.views.read(in);
        }
        components.build();
        if (!isDone()) {
            List<Change> edits = Change.readAll(in);
            in.require(edits != null || phase.compareTo(Phase.GAPS) >= 0, "a repair has no edits");
            if (edits != null) {
                aimAt(edits);
            }
            samplesPlaced = in.readInt();
            cursor = in.readInt(0, Integer.MAX_VALUE / SAMPLES_AT_ONCE);
            added.read(in, graph.limit());
            sites.read(in);
            List.of(toConnect, toComplete, graph.changed).forEach(nodes -> in.readBits(nodes, graph.limit()));
            in.readBits(items, phase == Phase.AREAS ? sites.size() : Integer.MAX_VALUE);
        }
    }
}
