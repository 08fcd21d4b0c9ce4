package dev.sidestep.roadmap;

import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.internal.Change;
import dev.sidestep.world.internal.Poses;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One band's roadmap. It takes in its terrain's changes when told to, and repairs them at once or a slice at a time.
 * Between two repairs it is a whole graph, of a world that may since have changed. Read by many threads; updated by one.
 */
public final class Roadmap {
    private static final long BEHIND = -1;
    /** Searches wait for a repair, so a sliced one takes only this many changes. */
    private static final int CHANGES_AT_ONCE = 8;

    /** A repair costs about what building this many nodes does, and no build costs less than {@link #FEW_CHANGES} of them. */
    private static final int NODES_A_CHANGE = 100;

    private static final int FEW_CHANGES = 32;

    private final Band band;
    private final Sampling settings;
    private final Graph graph;
    private final Construction construction;
    private final Backlog backlog;
    /** The terrain's count of changes, as of which it is true. */
    private volatile long trueAt = BEHIND;

    /** A crowd keeps it up, and nobody else may change it. */
    volatile boolean isLent;

    /** The host has asked for it ahead of need. */
    boolean isPrepared;

    /** Dropped at the first change. */
    volatile @Nullable Atlas atlas;

    /** How a roadmap is sampled. One that is not {@code complete} has its random samples and links alone. */
    public record Sampling(int samples, long seed, boolean complete) {
        public static final int MOST_SAMPLES = 10_000_000;
    }

    /** The band's stamps must be in place. */
    private Roadmap(Band band, Sampling settings) {
        this.band = band;
        this.settings = settings;
        graph = new Graph(band.floors());
        construction = new Construction(band, settings, graph);
        backlog = new Backlog(band);
    }

    /** One whose build has yet to be done, for a band that has no other. */
    static Roadmap unbuilt(Band band, Sampling settings, Poses poses) {
        band.terrain().stamps().copy(poses);
        Roadmap roadmap = new Roadmap(band, settings);
        roadmap.construction.startBuild();
        return roadmap;
    }

    /** Writes it as it is, for {@link #read} in a world with the same past. */
    synchronized void write(Encoder out) {
        band.terrain().stamps().write(out);
        backlog.write(out);
        construction.write(out, false);
    }

    static Roadmap read(Band band, Sampling settings, Decoder in) {
        band.terrain().stamps().read(in);
        Roadmap roadmap = new Roadmap(band, settings);
        roadmap.backlog.read(in);
        roadmap.construction.read(in, false);
        roadmap.publish();
        return roadmap;
    }

    /** Writes one that is up to date and has no overlays, for {@link #readBare} in any world with the same fingerprint. */
    synchronized void writeBare(Encoder out) {
        construction.write(out, true);
    }

    static Roadmap readBare(Band band, Sampling settings, Poses poses, Decoder in) {
        band.terrain().stamps().copy(poses);
        Roadmap roadmap = new Roadmap(band, settings);
        roadmap.construction.read(in, true);
        in.require(roadmap.isWhole(), "a roadmap is unfinished");
        roadmap.backlog.takeInOverlays();
        roadmap.finish();
        return roadmap;
    }

    public Band band() {
        return band;
    }

    public Graph graph() {
        return graph;
    }

    public Jumps jumps() {
        return construction.jumps;
    }

    public Components components() {
        return construction.components;
    }

    public Landmarks landmarks() {
        return construction.landmarks;
    }

    /** Gives one that is up to date an atlas, for agents up to a radius, if it is large enough to gain by one. On floors any is. */
    void index(double widest) {
        atlas = isComplete() && (landmarks().isReady() || graph.hasFloors()) ? Atlas.of(band, graph, widest) : null;
    }

    public boolean isComplete() {
        return settings.complete;
    }

    public boolean isBuilt() {
        return !construction.isFirstBuild();
    }

    /** Whether it can be searched: no build or repair is half done. */
    public boolean isWhole() {
        return construction.isDone();
    }

    /** Whether it has work to do on the changes that it has taken in. */
    public boolean hasWork() {
        return !isWhole() || !backlog.isEmpty();
    }

    /** Whether it is true of the terrain as it is, with the loose obstacles in these poses. */
    public boolean isCurrent(Poses poses) {
        return isKnownToBeCurrent(poses) || isCurrentOnInspection(poses);
    }

    /** Safe while another thread brings it up to date. */
    boolean isKnownToBeCurrent(Poses poses) {
        return band.terrain().stamps().areKnownToMatch(poses)
                && trueAt == band.terrain().changes();
    }

    private synchronized boolean isCurrentOnInspection(Poses poses) {
        return trueAt == band.terrain().changes() && band.terrain().stamps().matches(poses);
    }

    /**
     * Takes in the changes since it last did, and returns those that concern it; null if they are too many to be known.
     */
    public synchronized @Nullable List<Change> takeIn(Poses poses) {
        trueAt = BEHIND;
        band.terrain().stamps().copy(poses);
        List<Change> news = backlog.readNews();
        if (news == null || !news.isEmpty()) {
            atlas = null;
        }
        if (news == null || news.size() > FEW_CHANGES + graph.nodeCount() / NODES_A_CHANGE) {
            backlog.giveUp();
        } else {
            backlog.takeIn(news);
        }
        publish();
        return news;
    }

    /** Whether it has had more changes than are worth repairing, and needs a successor. */
    public boolean isOutworn() {
        return backlog.hasGivenUp();
    }

    /** Works for about so many units, up to the end of one build or repair, and returns the work done. */
    public synchronized long advance(long budget) {
        long work = isWhole() && hasWork() ? construction.startRepair(backlog.next(CHANGES_AT_ONCE)) : 0;
        work += construction.advance(budget - work);
        publish();
        return work;
    }

    /** Does all its work. */
    synchronized void finish() {
        construction.advance(Long.MAX_VALUE);
        if (hasWork()) {
            construction.startRepair(backlog.next(Integer.MAX_VALUE));
            construction.advance(Long.MAX_VALUE);
        }
        publish();
    }

    private void publish() {
        trueAt = hasWork() || isOutworn() || backlog.hasNews()
                ? BEHIND
                : band.terrain().changes();
    }
}
