package dev.sidestep.roadmap;

import dev.sidestep.geometry.Checks;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.internal.Terrain;
import java.util.Arrays;

/** A terrain's roadmaps, each built when first asked for and repaired when asked for after an edit. */
public final class Roadmaps {
    private final Terrain terrain;
    private final Roadmap.Settings settings;
    private volatile Roadmap[] built = new Roadmap[0];

    public Roadmaps(Terrain terrain, Roadmap.Settings settings) {
        this.terrain = terrain;
        this.settings = settings;
    }

    public Terrain terrain() {
        return terrain;
    }

    /** How many roadmaps there are. */
    public int count() {
        return built.length;
    }

    /** The up-to-date roadmap for an agent. Safe on many threads at once. */
    public Roadmap get(double radius, int team) {
        double bandRadius = Band.radiusFor(radius);
        long asker = Terrain.team(terrain.representative(team));
        Roadmap[] known = built;
        int index = indexOf(known, bandRadius, asker);
        return index < known.length && known[index].changesSeen() == terrain.changes()
                ? known[index]
                : refresh(bandRadius, asker);
    }

    private static int indexOf(Roadmap[] roadmaps, double bandRadius, long asker) {
        int index = 0;
        while (index < roadmaps.length
                && (roadmaps[index].band().radius() != bandRadius
                        || roadmaps[index].band().team() != asker)) {
            index++;
        }
        return index;
    }

    private synchronized Roadmap refresh(double bandRadius, long asker) {
        Roadmap[] known = built;
        int index = indexOf(known, bandRadius, asker);
        if (index < known.length && terrain.remembers(known[index].changesSeen())) {
            if (known[index].changesSeen() != terrain.changes()) {
                known[index].repair();
            }
            return known[index];
        }
        known = Arrays.copyOf(known, Math.max(known.length, index + 1));
        known[index] = Roadmap.build(new Band(terrain, bandRadius, asker), settings);
        built = known;
        return known[index];
    }

    /** Brings every roadmap up to date. */
    public void refreshAll() {
        for (Roadmap roadmap : built) {
            refresh(roadmap.band().radius(), roadmap.band().team());
        }
    }

    /** Writes the settings and the roadmaps as they are, repaired or not. */
    public synchronized void write(Encoder out) {
        out.writeInt(settings.samples());
        out.writeLong(settings.seed());
        out.writeBoolean(settings.complete());
        out.writeInt(built.length);
        for (Roadmap roadmap : built) {
            out.writeDouble(roadmap.band().radius());
            out.writeInt(Long.numberOfTrailingZeros(roadmap.band().team()));
            roadmap.write(out);
        }
    }

    public static Roadmaps read(Terrain terrain, Decoder in) {
        Roadmap.Settings settings =
                new Roadmap.Settings(in.readInt(0, Roadmap.Settings.MOST_SAMPLES), in.readLong(), in.readBoolean());
        Roadmap[] read = new Roadmap[in.readCount(Long.BYTES)];
        for (int i = 0; i < read.length; i++) {
            double radius = in.readFinite();
            in.require(radius > 1e-13 && radius == Band.radiusFor(radius), "a roadmap is for no band of radii");
            read[i] = Roadmap.read(
                    new Band(terrain, radius, Terrain.team(in.readInt(0, Checks.TEAMS - 1))), settings, in);
        }
        Roadmaps roadmaps = new Roadmaps(terrain, settings);
        roadmaps.built = read;
        return roadmaps;
    }

    /** The roadmap of this band as it is, repaired or not. */
    public Roadmap existing(double bandRadius, long asker) {
        Roadmap[] known = built;
        int index = indexOf(known, bandRadius, asker);
        if (index == known.length) {
            throw new IllegalStateException("there is no roadmap for radius " + bandRadius);
        }
        return known[index];
    }
}
