package dev.sidestep.roadmap;

import dev.sidestep.geometry.IntList;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import java.util.BitSet;

/** One band's roadmap, kept in step with its terrain. Read by many threads; updated by one, alone. */
public final class Roadmap {
    /** On a smaller graph, landmarks cost more to find than they save. */
    private static final int LANDMARKS_FROM = 1500;

    private static final Placer.Region EVERYWHERE = (x, y, radius) -> true;

    private final Band band;
    private final Settings settings;
    private final Graph graph;
    private final IntList added = new IntList();
    private final IntList changed = new IntList();
    private final Placer placer;
    private final Connector connector;
    private final Skeleton skeleton;
    private final Jumps jumps;
    private final Components components = new Components();
    private final Landmarks landmarks;
    private int samplesDrawn;
    private volatile long changesSeen;

    /** How a roadmap is sampled. One that is not {@code complete} has its random samples and links alone. */
    public record Settings(int samples, long seed, boolean complete) {
        public static final int MOST_SAMPLES = 10_000_000;
    }

    private Roadmap(Band band, Settings settings) {
        this.band = band;
        this.settings = settings;
        graph = new Graph(band.terrain().bounds());
        placer = new Placer(band, graph, added);
        connector = new Connector(band, graph, changed);
        skeleton = new Skeleton(band, graph, placer, connector);
        jumps = new Jumps(band, graph, placer);
        landmarks = new Landmarks(graph, jumps);
    }

    static Roadmap build(Band band, Settings settings) {
        Roadmap roadmap = new Roadmap(band, settings);
        roadmap.build();
        return roadmap;
    }

    /** Reads a roadmap that is as many changes behind the band's terrain as it was behind its own. */
    static Roadmap read(Band band, Settings settings, Decoder in) {
        Roadmap roadmap = new Roadmap(band, settings);
        roadmap.changesSeen = band.terrain().changes() - in.readLong();
        in.require(
                roadmap.changesSeen >= 0
                        && roadmap.changesSeen <= band.terrain().changes(),
                "a roadmap has seen other edits than its world");
        roadmap.samplesDrawn = in.readInt(0, Placer.TRIES_PER_SAMPLE * settings.samples);
        roadmap.graph.read(in);
        roadmap.placer.read(in);
        roadmap.jumps.read(in);
        roadmap.landmarks.read(in);
        roadmap.components.update(roadmap.graph);
        return roadmap;
    }

    void write(Encoder out) {
        out.writeLong(band.terrain().changes() - changesSeen);
        out.writeInt(samplesDrawn);
        graph.write(out);
        placer.write(
                out,
                band.terrain().remembers(changesSeen)
                        ? new Repair(band, graph, connector, changesSeen)::reaches
                        : EVERYWHERE);
        jumps.write(out);
        landmarks.write(out);
    }

    private void build() {
        placeFeatures(EVERYWHERE, EVERYWHERE);
        samplesDrawn = placer.samples(settings.seed, settings.samples, Integer.MAX_VALUE, EVERYWHERE);
        finish(new BitSet(), new BitSet());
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

    /** How many of the terrain's changes it has taken in. */
    public long changesSeen() {
        return changesSeen;
    }

    /** Repairs the surroundings of each change that it has not seen, all of which must still be in the log. */
    public void repair() {
        Repair repair = new Repair(band, graph, connector, changesSeen);
        jumps.retire(repair::reaches, repair::remove);
        repair.clearAway();
        placeFeatures(repair::reaches, repair::isNear);
        placer.samples(settings.seed, samplesDrawn, samplesDrawn, repair::reaches);
        finish(repair.toConnect(), repair.toComplete());
    }

    private void placeFeatures(Placer.Region edited, Placer.Region nearEdits) {
        if (settings.complete) {
            placer.gaps(edited);
            placer.corners(nearEdits);
            placer.areas(nearEdits);
        }
        jumps.place();
    }

    private void finish(BitSet toConnect, BitSet toComplete) {
        for (int i = 0; i < added.size(); i++) {
            toConnect.set(added.get(i));
            toComplete.set(added.get(i));
        }
        toConnect.stream().filter(this::exists).forEach(connector::connect);
        if (settings.complete) {
            int climbedFrom = added.size();
            toComplete.stream().filter(this::exists).forEach(skeleton::complete);
            for (int i = climbedFrom; i < added.size(); i++) {
                skeleton.complete(added.get(i));
            }
        }
        components.update(graph);
        if (landmarks.isReady()) {
            landmarks.repair(added, changed);
        } else if (graph.nodeCount() >= LANDMARKS_FROM) {
            landmarks.build(components.largest(graph));
        }
        added.clear();
        changed.clear();
        changesSeen = band.terrain().changes();
    }

    private boolean exists(int node) {
        return graph.kind(node) != NodeKind.NONE;
    }
}
