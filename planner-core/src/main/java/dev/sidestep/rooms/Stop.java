package dev.sidestep.rooms;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.geometry.Planar;
import dev.sidestep.path.Path;
import dev.sidestep.world.Link;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A point of a route.
 *
 * @param link the link that leaves from here, if the next leg is not walked
 * @param inDoorway whether it is the point at which an unsmoothed route passes a doorway
 */
record Stop(double x, double y, @Nullable Link link, boolean inDoorway) {
    Stop(double x, double y) {
        this(x, y, null, false);
    }

    double distance(Stop other) {
        return Planar.length(other.x - x, other.y - y);
    }

    Stop toward(Stop other, double share) {
        return new Stop(x + share * (other.x - x), y + share * (other.y - y));
    }

    /** The points of a path. */
    static List<Stop> along(Path path) {
        return IntStream.range(0, path.size())
                .mapToObj(i -> new Stop(path.x(i), path.y(i), i + 1 < path.size() ? path.link(i) : null, false))
                .collect(toList());
    }
}
