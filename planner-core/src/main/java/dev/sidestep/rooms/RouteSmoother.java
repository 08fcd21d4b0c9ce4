package dev.sidestep.rooms;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Shortens a route without changing the doorways that it passes, or making it dearer. */
final class RouteSmoother {
    private static final int ROUNDS = 5;
    private static final int HALVINGS = 9;
    /** In radii: a corner is cut, at the price of one more point, only if that saves this much. */
    private static final double WORTH_A_POINT = 0.05;

    private final Footing footing;
    private final Set<Doorway> doorways;
    private final List<Stop> stops = new ArrayList<>();
    private boolean pinDoorways;

    RouteSmoother(Footing footing, List<Stop> raw, List<Doorway> doorways) {
        this.footing = footing;
        this.doorways = new HashSet<>(doorways);
        for (Stop stop : raw) {
            int last = stops.size() - 1;
            if (last >= 0 && stops.get(last).link() == null && stops.get(last).distance(stop) == 0) {
                stops.remove(last);
            }
            stops.add(stop);
        }
        if (stops.size() == 1) {
            stops.add(stops.get(0));
        }
    }

    /** Straight from the middle of each doorway to the next, wherever nothing stands between. */
    List<Stop> throughMiddles() {
        pinDoorways = true;
        dropNeedless();
        return stops;
    }

    List<Stop> taut() {
        for (int round = 0; round < ROUNDS; round++) {
            dropNeedless();
            for (int i = 1; i + 1 < stops.size(); i++) {
                if (isLoose(i)) {
                    slide(i, stops.get(i - 1));
                    slide(i, stops.get(i + 1));
                    i += round + 1 < ROUNDS && cutCorner(i) ? 1 : 0;
                }
            }
        }
        dropNeedless();
        return stops;
    }

    private boolean isLoose(int i) {
        return stops.get(i).link() == null
                && stops.get(i - 1).link() == null
                && !(pinDoorways && stops.get(i).inDoorway());
    }

    private void dropNeedless() {
        for (int i = 1; i + 1 < stops.size(); i++) {
            if (isLoose(i) && isShortcut(stops.get(i - 1), stops.get(i), stops.get(i + 1))) {
                stops.remove(i);
                i = Math.max(0, i - 2);
            }
        }
    }

    /** Moves a point along one of its legs for as long as the other stays clear. */
    private void slide(int i, Stop toward) {
        Stop corner = stops.get(i);
        Stop other = toward.equals(stops.get(i - 1)) ? stops.get(i + 1) : stops.get(i - 1);
        boolean back = toward.equals(stops.get(i - 1));
        double good = 0;
        double step = 0.5;
        for (int halving = 0; halving < HALVINGS; halving++, step /= 2) {
            Stop tried = corner.toward(toward, good + step);
            good += (back ? isShortcut(tried, corner, other) : isShortcut(other, corner, tried)) ? step : 0;
        }
        stops.set(i, corner.toward(toward, good));
    }

    private boolean cutCorner(int i) {
        Stop corner = stops.get(i);
        double before = corner.distance(stops.get(i - 1));
        double after = corner.distance(stops.get(i + 1));
        for (double cut = Math.min(before, after) * 0.9; cut > WORTH_A_POINT * footing.radius; cut *= 0.7) {
            Stop first = corner.toward(stops.get(i - 1), cut / before);
            Stop second = corner.toward(stops.get(i + 1), cut / after);
            if (2 * cut - first.distance(second) < WORTH_A_POINT * footing.radius) {
                return false;
            }
            if (isShortcut(first, corner, second)) {
                stops.set(i, first);
                stops.add(i + 1, second);
                return true;
            }
        }
        return false;
    }

    private boolean isShortcut(Stop from, Stop corner, Stop to) {
        return footing.canWalk(from.x(), from.y(), to.x(), to.y(), footing.radius, doorways::contains)
                && footing.cost(from, to) <= (footing.cost(from, corner) + footing.cost(corner, to)) * (1 + 1e-9);
    }
}
