package dev.sidestep.roadmap;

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
        known[index] = new Roadmap(new Band(terrain, bandRadius, asker), settings);
        built = known;
        return known[index];
    }
}
