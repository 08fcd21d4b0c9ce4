package dev.sidestep.roadmap;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.geometry.Checks;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.internal.Poses;
import dev.sidestep.world.internal.Seals;
import dev.sidestep.world.internal.Terrain;
import dev.sidestep.world.internal.TerrainView;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A planner's roadmaps, each built when first asked for and repaired when asked for after a change.
 *
 * <p>A crowd borrows them, and keeps them up under its budget. The planner reads a lent one for as long as that is up to
 * date, and then goes on with a copy. So a query never changes how a crowd's run goes on.
 */
public final class Roadmaps {
    private final Terrain terrain;
    private final Roadmap.Sampling settings;
    private final @Nullable Seals seals;
    private volatile Roadmap[] built = new Roadmap[0];
    private boolean takesAtlases;

    public Roadmaps(Terrain terrain, Roadmap.Sampling settings, @Nullable Seals seals) {
        this.terrain = terrain;
        this.settings = settings;
        this.seals = seals;
        takesAtlases = seals == null;
    }

    /**
     * For a crowd's planner. A snapshot has no room for an atlas and a rollback no time to build one, yet a restored planner
     * must give the same paths.
     */
    public synchronized void doWithoutAtlases() {
        takesAtlases = false;
        all().forEach(roadmap -> roadmap.atlas = null);
    }

    public Terrain terrain() {
        return terrain;
    }

    public Roadmap.Sampling settings() {
        return settings;
    }

    /** Those that have been built, repaired or not. */
    public List<Roadmap> all() {
        return List.of(built);
    }

    /** The mask of the band that serves a team. */
    public long askerFor(int team) {
        return Terrain.teamAmongStamps(terrain.representative(team));
    }

    /** The layers of the band that serves those who avoid these. */
    public int layersFor(int avoids) {
        return terrain.footprints().representative(avoids);
    }

    /** The up-to-date roadmap for an agent that avoids every layer. Safe on many threads at once. */
    public Roadmap get(double radius, int team) {
        return get(radius, team, TerrainView.ALL_LAYERS);
    }

    /** The same for one that avoids these layers. */
    public Roadmap get(double radius, int team, int layers) {
        return get(radius, team, layers, Band.radiusFor(radius));
    }

    private Roadmap get(double radius, int team, int layers, double atlasRadius) {
        double bandRadius = Band.radiusFor(radius);
        long asker = askerFor(team);
        Roadmap known = find(bandRadius, asker, layers);
        return known != null && known.isKnownToBeCurrent(terrain.solids())
                ? known
                : refresh(bandRadius, asker, layers, atlasRadius);
    }

    /** As {@link #get}, and a crowd that needs it later may have it. If this builds it, its atlas is for just this radius. */
    public synchronized void prepare(double radius, int team) {
        get(radius, team, TerrainView.ALL_LAYERS, radius).isPrepared = true;
    }

    private @Nullable Roadmap find(double bandRadius, long asker, int layers) {
        for (Roadmap roadmap : built) {
            if (roadmap.band().is(bandRadius, asker, layers)) {
                return roadmap;
            }
        }
        return null;
    }

    private synchronized Roadmap refresh(double bandRadius, long asker, int layers, double atlasRadius) {
        Roadmap known = find(bandRadius, asker, layers);
        if (known != null && known.isCurrent(terrain.solids())) {
            return known;
        }
        Roadmap own = known == null || known.isOutworn() ? null : known.isLent ? copyOf(known) : known;
        if (own != null) {
            own.finish();
            own.takeIn(terrain.solids());
        }
        if (own == null || own.isOutworn()) {
            own = Roadmap.unbuilt(band(bandRadius, asker, layers), settings, terrain.solids());
        }
        own.finish();
        if (known == null && takesAtlases) {
            own.index(atlasRadius);
        }
        own.isPrepared = known != null && known.isPrepared;
        put(own, known);
        return own;
    }

    private void put(Roadmap roadmap, @Nullable Roadmap old) {
        List<Roadmap> all = new ArrayList<>(all());
        if (old == null) {
            all.add(roadmap);
        } else {
            all.set(all.indexOf(old), roadmap);
        }
        built = all.toArray(new Roadmap[0]);
    }

    private Roadmap copyOf(Roadmap roadmap) {
        Encoder out = new Encoder();
        write(roadmap, out);
        return readOne(new Decoder("roadmap", out.toBytes()));
    }

    private Band band(double radius, long asker, int layers) {
        return new Band(new TerrainView(terrain, layers, seals), radius, asker);
    }

    /** Lends an up-to-date roadmap, whatever that costs. */
    public synchronized Roadmap lend(double bandRadius, long asker, int layers) {
        return lend(refresh(bandRadius, asker, layers, bandRadius));
    }

    /** Lends the band's roadmap, as it is, if the host has prepared one that is still of use. */
    public synchronized @Nullable Roadmap lendPrepared(Band band) {
        Roadmap known = find(band.radius(), band.team(), band.layers());
        return known == null || !known.isPrepared || known.isOutworn() ? null : lend(known);
    }

    private Roadmap lend(Roadmap roadmap) {
        Roadmap lent = roadmap.isLent ? copyOf(roadmap) : roadmap;
        lent.isLent = true;
        return lent;
    }

    /** A new roadmap that a crowd is to build, and then {@link #share}. */
    public Roadmap commission(double bandRadius, long asker, int layers, Poses poses) {
        Roadmap roadmap = Roadmap.unbuilt(band(bandRadius, asker, layers), settings, poses);
        roadmap.isLent = true;
        return roadmap;
    }

    /** Takes note of a roadmap that a crowd has built, unless there is one for its band that is of use. */
    public synchronized void share(Roadmap roadmap) {
        Band band = roadmap.band();
        Roadmap known = find(band.radius(), band.team(), band.layers());
        if (known == null || known.isOutworn()) {
            put(roadmap, known);
        }
    }

    /** The crowd that had it has no more use for it. */
    public void takeBack(Roadmap roadmap) {
        roadmap.isLent = false;
    }

    /** Writes the roadmaps as they are, for {@link #read} in a world with the same past and footprints. */
    public synchronized void write(Encoder out) {
        out.writeBoolean(false);
        out.writeInt(built.length);
        for (Roadmap roadmap : built) {
            write(roadmap, out);
            out.writeBoolean(roadmap.isPrepared);
        }
    }

    /** Writes a crowd's roadmap, after {@link #write}. */
    public synchronized void writeLent(Roadmap roadmap, Encoder out) {
        out.writeInt(all().indexOf(roadmap));
        if (!all().contains(roadmap)) {
            write(roadmap, out);
        }
    }

    public Roadmap readLent(Decoder in) {
        int index = in.readInt(-1, built.length - 1);
        return lend(index < 0 ? readOne(in) : built[index]);
    }

    /** Writes one up-to-date roadmap for each size and team, for {@link #read} in any world with the same fingerprint. */
    public synchronized void writeBare(Encoder out) {
        List<Roadmap> distinct = distinct();
        out.writeBoolean(true);
        out.writeInt(distinct.size());
        for (Roadmap roadmap : distinct) {
            Band band = roadmap.band();
            Roadmap bare = terrain.footprints().sheet().isEmpty()
                    ? refresh(band.radius(), band.team(), band.layers(), band.radius())
                    : Roadmap.unbuilt(band(band.radius(), band.team(), 0), settings, terrain.solids());
            bare.finish();
            write(band, TerrainView.ALL_LAYERS, out);
            bare.writeBare(out);
            Atlas atlas = bare.atlas;
            out.writeDouble(atlas == null ? 0 : atlas.widest);
        }
    }

    /** One roadmap for each size and team. */
    public List<Roadmap> distinct() {
        Set<List<Number>> kinds = new HashSet<>();
        return all().stream()
                .filter(roadmap -> kinds.add(
                        List.of(roadmap.band().radius(), roadmap.band().team())))
                .collect(toList());
    }

    private static void write(Roadmap roadmap, Encoder out) {
        write(roadmap.band(), roadmap.band().layers(), out);
        roadmap.write(out);
    }

    private static void write(Band band, int layers, Encoder out) {
        out.writeDouble(band.radius());
        out.writeInt(Long.numberOfTrailingZeros(band.team()));
        out.writeInt(layers);
    }

    /** Fills in a new instance. */
    public void read(Decoder in) {
        boolean bare = in.readBoolean();
        built = in.readList(() -> {
                    Roadmap roadmap =
                            bare ? Roadmap.readBare(readBand(in), settings, terrain.solids(), in) : readOne(in);
                    roadmap.isPrepared = bare || in.readBoolean();
                    double atlasRadius = bare ? in.readFinite() : 0;
                    if (atlasRadius > 0) {
                        in.require(
                                Band.radiusFor(atlasRadius) == roadmap.band().radius(), "an atlas is for another band");
                        roadmap.index(atlasRadius);
                    }
                    return roadmap;
                })
                .toArray(new Roadmap[0]);
    }

    private Roadmap readOne(Decoder in) {
        return Roadmap.read(readBand(in), settings, in);
    }

    private Band readBand(Decoder in) {
        double radius = in.readFinite();
        in.require(radius > 1e-13 && radius == Band.radiusFor(radius), "a roadmap is for no band of radii");
        return band(radius, Terrain.teamAmongStamps(in.readInt(0, Checks.TEAMS - 1)), in.readInt());
    }
}
