package dev.sidestep.roadmap;

import dev.sidestep.geometry.IntList;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.internal.Change;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** One band's roadmap, kept in step with its terrain. Read by many threads; updated by one, alone. */
public final class Roadmap {
    /** On a smaller graph, landmarks and shortcuts cost more to find than they save. */
    private static final int LARGE = 1500;

    private static final Placer.Scope EVERYWHERE = (x, y, radius) -> true;

    private final Band band;
    private final Sampling settings;
    private final Graph graph;
    private final IntList added = new IntList();
    private final IntList changed = new IntList();
    private final Placer placer;
    private final Connector connector;
    private final Skeleton skeleton;
    private final Jumps jumps;
    private final Components components;
    private final Landmarks landmarks;
    private final Backlog backlog;
    private int samplesDrawn;
    private volatile long changesSeen;

    /** How a roadmap is sampled. One that is not {@code complete} has its random samples and links alone. */
    public record Sampling(int samples, long seed, boolean complete) {
        public static final int MOST_SAMPLES = 10_000_000;
    }

    private Roadmap(Band band, Sampling settings) {
        this.band = band;
        this.settings = settings;
        graph = new Graph(band.terrain().bounds());
        placer = new Placer(band, graph, added);
        connector = new Connector(band, graph);
        components = new Components(graph);
        skeleton = new Skeleton(band, graph, placer, connector);
        jumps = new Jumps(band, graph, placer);
        landmarks = new Landmarks(graph, jumps);
        backlog = new Backlog(band);
    }

    static Roadmap build(Band band, Sampling settings) {
        Roadmap roadmap = new Roadmap(band, settings);
        roadmap.build();
        return roadmap;
    }

    /**
     * Reads a roadmap that is as many changes behind the band's terrain as it was behind its own. What lies on the
     * sheets after the first {@code sheets} is new to it.
     */
    static Roadmap read(Band band, Sampling settings, Decoder in, int sheets) {
        Roadmap roadmap = new Roadmap(band, settings);
        roadmap.changesSeen = roadmap.backlog.read(in, sheets);
        roadmap.samplesDrawn = in.readInt(0, Placer.TRIES_PER_SAMPLE * settings.samples);
        roadmap.graph.read(in);
        for (int sheet = 0; sheet < sheets && settings.complete; sheet++) {
            roadmap.placer.views(sheet).read(in);
        }
        roadmap.jumps.read(in);
        roadmap.landmarks.read(in);
        roadmap.components.build();
        List<Change> overlaid = roadmap.backlog.allFrom(sheets);
        if (!overlaid.isEmpty()) {
            roadmap.repair(overlaid);
        }
        return roadmap;
    }

    void write(Encoder out, int sheets) {
        backlog.write(out, sheets);
        out.writeInt(samplesDrawn);
        graph.write(out);
        List<Change> unseen = backlog.changes();
        Placer.Scope edited = unseen == null ? EVERYWHERE : new Repair(band, graph, connector, unseen)::reaches;
        for (int sheet = 0; sheet < sheets && settings.complete; sheet++) {
            placer.views(sheet).write(out, edited);
        }
        jumps.write(out);
        landmarks.write(out);
    }

    private void build() {
        placeFeatures(EVERYWHERE, EVERYWHERE, null);
        samplesDrawn = placer.samples(settings.seed, settings.samples, Integer.MAX_VALUE, EVERYWHERE);
        connect(new BitSet(), new BitSet());
        components.build();
        finish();
    }

    public Band band() {
        return band;
    }

    public Graph graph() {
        return graph;
    }

    public Jumps jumps() {
        return jumps;
    }

    public Components components() {
        return components;
    }

    public Landmarks landmarks() {
        return landmarks;
    }

    public boolean isComplete() {
        return settings.complete;
    }

    public boolean isCurrent() {
        return changesSeen == band.terrain().changes();
    }

    /** How many of the terrain's changes it has taken in. */
    public long changesSeen() {
        return changesSeen;
    }

    /** Repairs the surroundings of each change that it has not seen; false if they are too many to be known. */
    boolean catchUp() {
        List<Change> unseen = backlog.changes();
        if (unseen != null) {
            repair(unseen);
        }
        return unseen != null;
    }

    private void repair(List<Change> changes) {
        Repair repair = new Repair(band, graph, connector, changes);
        graph.noteChangesIn(changed);
        jumps.retire(repair::reaches, repair::remove);
        repair.clearAway();
        placeFeatures(repair::reaches, repair::isNear, repair);
        placer.samples(settings.seed, samplesDrawn, samplesDrawn, repair::reaches);
        connect(repair.toConnect(), repair.toComplete());
        dropRepeats(changed);
        components.repair(added, changed);
        finish();
    }

    private void placeFeatures(Placer.Scope edited, Placer.Scope nearEdits, @Nullable Repair edits) {
        if (settings.complete) {
            placer.gaps(edited, edits);
            placer.corners(nearEdits, edits);
            placer.areas(nearEdits);
        }
        jumps.place();
    }

    private void connect(BitSet toConnect, BitSet toComplete) {
        for (int i = 0; i < added.size(); i++) {
            toConnect.set(added.get(i));
            toComplete.set(added.get(i));
        }
        forEach(toConnect, connector::connect);
        if (settings.complete) {
            int climbedFrom = added.size();
            forEach(toComplete, skeleton::complete);
            for (int i = climbedFrom; i < added.size(); i++) {
                skeleton.complete(added.get(i));
            }
        }
        if (settings.complete && graph.nodeCount() >= LARGE) {
            forEach(toConnect, new Shortcuts(band, graph, connector)::addFrom);
        }
        forEach(toConnect, graph::settle);
        forEach(toComplete, graph::settle);
    }

    private void forEach(BitSet nodes, IntConsumer action) {
        for (int node = nodes.nextSetBit(0); node >= 0; node = nodes.nextSetBit(node + 1)) {
            if (graph.exists(node)) {
                action.accept(node);
            }
        }
    }

    private void dropRepeats(IntList nodes) {
        BitSet distinct = new BitSet();
        while (!nodes.isEmpty()) {
            distinct.set(nodes.pop());
        }
        forEach(distinct, nodes::add);
    }

    private void finish() {
        if (landmarks.isReady()) {
            landmarks.repair(added, changed);
        } else if (graph.nodeCount() >= LARGE) {
            landmarks.build(components.largest());
        }
        while (!added.isEmpty()) {
            graph.settle(added.pop());
        }
        while (!changed.isEmpty()) {
            graph.settle(changed.pop());
        }
        changesSeen = backlog.clear();
    }
}
