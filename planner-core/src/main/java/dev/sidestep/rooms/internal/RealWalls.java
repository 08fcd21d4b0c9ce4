package dev.sidestep.rooms.internal;

import dev.sidestep.world.Hit;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.locationtech.jts.geom.Coordinate;

/** Puts the ends of doorways, which were found between simplified walls, on the world's own. */
record RealWalls(World world, Frame frame) {
    /** Bisection and rounding leave an end no farther from its corner. */
    private static final double EXACT = 0.15;
    /** Simplifying and a sharp corner's mitre leave it no farther from its wall. */
    private static final double ROUGH = 1.25;

    /** Where the gap's second end meets a wall, in the world's coordinates. */
    Coordinate meet(Gap gap) {
        Coordinate end = frame.toWorld(gap.at(gap.width() / 2, 0));
        return corner(end, EXACT)
                .orElseGet(() -> ahead(gap).orElseGet(() -> corner(end, ROUGH).orElse(end)));
    }

    private Optional<Coordinate> ahead(Gap gap) {
        Coordinate from = frame.toWorld(gap.to());
        Coordinate to = frame.toWorld(gap.at(gap.width() / 2 + ROUGH, 0));
        Hit hit = new Hit();
        return world.raycast(from.x, from.y, to.x, to.y, hit)
                ? Optional.of(new Coordinate(hit.x(), hit.y()))
                : Optional.empty();
    }

    private Optional<Coordinate> corner(Coordinate end, double radii) {
        double reach = radii * frame.radius();
        List<Coordinate> corners = new ArrayList<>();
        world.outlines(end.x - reach, end.y - reach, end.x + reach, end.y + reach, (ax, ay, bx, by, radius) -> {
            if (radius == 0) {
                corners.add(new Coordinate(ax, ay));
                corners.add(new Coordinate(bx, by));
            }
        });
        return corners.stream()
                .filter(corner -> corner.distance(end) <= reach)
                .min(Comparator.comparingDouble(end::distance));
    }
}
