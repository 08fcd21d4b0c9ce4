package dev.sidestep.rooms;

import dev.sidestep.geometry.IntList;
import dev.sidestep.world.Link;
import dev.sidestep.world.internal.TerrainView;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All the gates that one agent fits through, in the world as it is. */
final class Gates {
    /** In radii, between the points of a doorway that are tried when its middle is blocked. */
    private static final double SIDESTEP = 0.125;

    private static final int MOST_SIDESTEPS = 128;

    final List<Gate> all = new ArrayList<>();
    /** The links that begin and end in one room. */
    final List<Link> linksWithinRooms = new ArrayList<>();

    private final Footing footing;
    private final TerrainView sealed;
    private final List<IntList> leaving = new ArrayList<>();
    private final List<IntList> entering = new ArrayList<>();
    private final Map<Link, List<Room>> linkRooms = new HashMap<>();
    private final BitSet roomsWithShortcuts = new BitSet();

    /** @param sealed the world with all its doorways walled up */
    Gates(Footing footing, TerrainView sealed) {
        this.footing = footing;
        this.sealed = sealed;
        for (int room = 0; room < footing.map.rooms().size(); room++) {
            leaving.add(new IntList());
            entering.add(new IntList());
        }
        footing.map.doorways().forEach(this::addDoorway);
        footing.map.world().links().forEach(this::addLink);
    }

    IntList leaving(Room room) {
        return leaving.get(room.id());
    }

    IntList entering(Room room) {
        return entering.get(room.id());
    }

    /** No way between two points of the room costs less. */
    double leastCost(Room room, Stop from, Stop to) {
        return roomsWithShortcuts.get(room.id()) ? 0 : footing.leastCost(from, to);
    }

    /** The rooms that the link's ends lie in. */
    List<Room> rooms(Link link) {
        return linkRooms.getOrDefault(link, List.of());
    }

    private void addDoorway(Doorway doorway) {
        double width = doorway.width();
        double ux = (doorway.toX() - doorway.fromX()) / width;
        double uy = (doorway.toY() - doorway.fromY()) / width;
        double out = Footing.SPARE * footing.radius;
        double step = Math.max(SIDESTEP * footing.radius, width / MOST_SIDESTEPS);
        for (int steps = 0;
                Math.abs(steps) * step <= width / 2 - footing.radius;
                steps = steps < 0 ? -steps : -steps - 1) {
            double x = (doorway.fromX() + doorway.toX()) / 2 + steps * step * ux;
            double y = (doorway.fromY() + doorway.toY()) / 2 + steps * step * uy;
            Stop left = new Stop(x - out * uy, y + out * ux);
            Stop right = new Stop(x + out * uy, y - out * ux);
            if (footing.isFreeIn(sealed, left)
                    && footing.isFreeIn(sealed, right)
                    && footing.missesObstacles(left.x(), left.y(), right.x(), right.y(), footing.radius)) {
                Stop middle = new Stop(x, y, null, true);
                double cost = footing.cost(left, right);
                add(new Gate(doorway.left(), doorway.right(), List.of(left, middle, right), cost, doorway));
                add(new Gate(doorway.right(), doorway.left(), List.of(right, middle, left), cost, doorway));
                return;
            }
        }
    }

    private void addLink(Link link) {
        Stop from = settle(link.spec().from());
        Stop to = settle(link.spec().to());
        Room first = from == null ? null : footing.map.roomAt(from.x(), from.y());
        Room second = to == null ? null : footing.map.roomAt(to.x(), to.y());
        if (from == null || to == null || first == null || second == null) {
            linkRooms.put(link, first != null ? List.of(first) : second != null ? List.of(second) : List.of());
            return;
        }
        linkRooms.put(link, List.of(first, second));
        double cost = link.spec().costOr(from.distance(to));
        if (first == second) {
            linksWithinRooms.add(link);
            if (cost < footing.leastCost(from, to)) {
                roomsWithShortcuts.set(first.id());
            }
            return;
        }
        add(new Gate(first, second, List.of(new Stop(from.x(), from.y(), link, false), to), cost, null));
        if (!link.spec().isOneWay()) {
            add(new Gate(second, first, List.of(new Stop(to.x(), to.y(), link, false), from), cost, null));
        }
    }

    private @Nullable Stop settle(double[] segment) {
        return footing.settle(sealed, new Stop((segment[0] + segment[2]) / 2, (segment[1] + segment[3]) / 2));
    }

    private void add(Gate gate) {
        leaving(gate.from()).add(all.size());
        entering(gate.to()).add(all.size());
        all.add(gate);
    }
}
