package dev.sidestep.world.internal;

import dev.sidestep.world.Bounds;
import dev.sidestep.world.Link;
import dev.sidestep.world.Wall;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** An overlay of one planner's own: walls that only its queries meet, and the only links that they may take. */
public final class Seals {
    private final Bounds bounds;
    private final Sheet sheet;
    private final Map<Wall, Integer> solids = new LinkedHashMap<>();
    private BitSet links = new BitSet();

    public Seals(Floors floors) {
        bounds = floors.bounds();
        sheet = new Sheet(floors);
    }

    Sheet sheet() {
        return sheet;
    }

    boolean admitsLink(int id) {
        return links.get(id);
    }

    /** Only what differs from before is a change, so that roadmaps are repaired and not built again. */
    public void setWalls(List<Wall> walls) {
        Set<Wall> wanted = new HashSet<>(walls);
        for (Wall wall : List.copyOf(solids.keySet())) {
            if (!wanted.contains(wall)) {
                sheet.remove(solids.remove(wall), false);
            }
        }
        walls.forEach(
                wall -> solids.computeIfAbsent(wall, added -> sheet.add(added, Floors.FIRST, Terrain.EVERYONE, false)));
        sheet.commit();
    }

    public void setLinks(List<Link> admitted) {
        BitSet ids = new BitSet();
        admitted.forEach(link -> ids.set(link.id()));
        if (!ids.equals(links)) {
            links = ids;
            sheet.log().add(new Change(Change.Kind.LINKS, bounds, Terrain.EVERYONE));
        }
    }
}
