package dev.sidestep.roadmap;

import dev.sidestep.geometry.Checks;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.internal.Seals;
import dev.sidestep.world.internal.Terrain;
import dev.sidestep.world.internal.TerrainView;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A terrain's roadmaps, each built when first asked for and repaired when asked for after a change. */
public final class Roadmaps {
    private final Terrain terrain;
    private final Roadmap.Sampling settings;
    private final @Nullable Seals seals;
    private volatile Roadmap[] built = new Roadmap[0];

    public Roadmaps(Terrain terrain, Roadmap.Sampling settings, @Nullable Seals seals) {
        this.terrain = terrain;
        this.settings = settings;
        this.seals = seals;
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

    /** The up-to-date roadmap for an agent that avoids every layer. */
    public Roadmap get(double radius, int team) {
        return get(radius, team, TerrainView.ALL_LAYERS);
    }

    /** The up-to-date roadmap for an agent. Safe on many threads at once. */
    public Roadmap get(double radius, int team, int avoids) {
        double bandRadius = Band.radiusFor(radius);
        long asker = Terrain.team(terrain.representative(team));
        int layers = terrain.footprints().representative(avoids);
        Roadmap[] known = built;
        int index = indexOf(known, bandRadius, asker, layers);
        return index < known.length && known[index].isCurrent() ? known[index] : refresh(bandRadius, asker, layers);
    }

    private static int indexOf(Roadmap[] roadmaps, double bandRadius, long asker, int layers) {
        for (int index = 0; index < roadmaps.length; index++) {
            Band band = roadmaps[index].band();
            if (band.radius() == bandRadius
                    && band.team() == asker
                    && band.terrain().layers() == layers) {
                return index;
            }
        }
        return roadmaps.length;
    }

    private synchronized Roadmap refresh(double bandRadius, long asker, int layers) {
        Roadmap[] known = built;
        int index = indexOf(known, bandRadius, asker, layers);
        if (index < known.length && (known[index].isCurrent() || known[index].catchUp())) {
            return known[index];
        }
        known = Arrays.copyOf(known, Math.max(known.length, index + 1));
        known[index] = Roadmap.build(band(bandRadius, asker, layers), settings);
        built = known;
        return known[index];
    }

    private Band band(double radius, long asker, int layers) {
        return new Band(new TerrainView(terrain, layers, seals), radius, asker);
    }

    /** Brings every roadmap up to date. */
    public void refreshAll() {
        for (Roadmap roadmap : built) {
            refresh(
                    roadmap.band().radius(),
                    roadmap.band().team(),
                    roadmap.band().terrain().layers());
        }
    }

    /** Writes the roadmaps as they are, repaired or not, for {@link #read} in a world with the same past and footprints. */
    public synchronized void write(Encoder out) {
        out.writeInt(built.length);
        for (Roadmap roadmap : built) {
            write(
                    roadmap,
                    roadmap.band().terrain().layers(),
                    roadmap.band().terrain().sheetCount(),
                    out);
        }
    }

    /** Writes one up-to-date roadmap for each size and team, for {@link #read} in any world with the same fingerprint. */
    public synchronized void writeBare(Encoder out) {
        refreshAll();
        List<Roadmap> distinct = distinct();
        out.writeInt(distinct.size());
        for (Roadmap roadmap : distinct) {
            Band band = roadmap.band();
            write(
                    terrain.footprints().sheet().isEmpty()
                            ? roadmap
                            : Roadmap.build(band(band.radius(), band.team(), 0), settings),
                    TerrainView.ALL_LAYERS,
                    1,
                    out);
        }
    }

    /** One roadmap for each size and team. */
    public List<Roadmap> distinct() {
        Set<List<Number>> kinds = new HashSet<>();
        return all().stream()
                .filter(roadmap -> kinds.add(
                        List.of(roadmap.band().radius(), roadmap.band().team())))
                .toList();
    }

    private static void write(Roadmap roadmap, int layers, int sheets, Encoder out) {
        out.writeDouble(roadmap.band().radius());
        out.writeInt(Long.numberOfTrailingZeros(roadmap.band().team()));
        out.writeInt(layers);
        out.writeInt(sheets);
        roadmap.write(out, sheets);
    }

    /** Fills in a new instance. */
    public void read(Decoder in) {
        built = in.readList(() -> {
                    double radius = in.readFinite();
                    in.require(radius > 1e-13 && radius == Band.radiusFor(radius), "a roadmap is for no band of radii");
                    Band band = band(radius, Terrain.team(in.readInt(0, Checks.TEAMS - 1)), in.readInt());
                    return Roadmap.read(
                            band, settings, in, in.readInt(1, band.terrain().sheetCount()));
                })
                .toArray(Roadmap[]::new);
    }

    /** The roadmap of this band as it is, repaired or not. */
    public Roadmap existing(double bandRadius, long asker, int layers) {
        Roadmap[] known = built;
        int index = indexOf(known, bandRadius, asker, layers);
        if (index == known.length) {
            throw new IllegalStateException("there is no roadmap for radius " + bandRadius);
        }
        return known[index];
    }
}
