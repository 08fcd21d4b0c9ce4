package dev.sidestep.mesh;

import dev.sidestep.geometry.Planar;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Takes back the shortcuts and moves that have made a floor's outlines meet. */
final class Tangles {
    /** In cells. It is more than the distance at which the world takes two corners for one. */
    private static final double CLEARANCE = 0.04;

    private record RingSide(Ring ring, int from, Corner a, Corner b) {
        double minX() {
            return Math.min(a.x, b.x);
        }

        double distance(Corner corner) {
            return Planar.pointToSegment(corner.x, corner.y, a.x, a.y, b.x, b.y);
        }

        /** Its end that is nearer to another, but not one that they share. */
        Corner endNear(RingSide other) {
            return a == other.b || (b != other.a && other.distance(b) < other.distance(a)) ? b : a;
        }

        boolean isNear(Corner corner) {
            return distance(corner) < CLEARANCE;
        }

        boolean meets(RingSide other) {
            if (b == other.a || a == other.b) {
                return b == other.a ? isNear(other.b) || other.isNear(a) : isNear(other.a) || other.isNear(b);
            }
            return Math.min(a.y, b.y) < Math.max(other.a.y, other.b.y) + CLEARANCE
                    && Math.min(other.a.y, other.b.y) < Math.max(a.y, b.y) + CLEARANCE
                    && Planar.segmentsSquared(
                                    b.x - a.x,
                                    b.y - a.y,
                                    other.a.x - a.x,
                                    other.a.y - a.y,
                                    other.b.x - a.x,
                                    other.b.y - a.y)
                            < CLEARANCE * CLEARANCE;
        }
    }

    private Tangles() {}

    /** One round, which may make new tangles. Tells whether it changed anything. */
    static boolean loosen(List<Ring> floor) {
        List<RingSide> all = new ArrayList<>();
        Map<RingSide, @Nullable Corner> culprits = new LinkedHashMap<>();
        for (Ring ring : floor) {
            boolean isSound = ring.keepsItsWinding();
            for (int from : ring.kept()) {
                RingSide stretch = new RingSide(ring, from, ring.corner(from), ring.corner(ring.next(from)));
                all.add(stretch);
                if (!isSound) {
                    culprits.put(stretch, null);
                }
            }
        }
        all.sort(Comparator.comparingDouble(RingSide::minX));
        for (int i = 0; i < all.size(); i++) {
            RingSide one = all.get(i);
            double reach = Math.max(one.a.x, one.b.x) + CLEARANCE;
            for (int j = i + 1; j < all.size() && all.get(j).minX() < reach; j++) {
                RingSide other = all.get(j);
                if (one.meets(other)) {
                    blame(one, other, culprits);
                }
            }
        }
        boolean isChanged = false;
        for (Map.Entry<RingSide, @Nullable Corner> entry : culprits.entrySet()) {
            isChanged |= entry.getKey().ring.retreat(entry.getKey().from, entry.getValue());
        }
        return isChanged;
    }

    /** The end that is nearest the other edge gives way, so that a long wall is spared. If it cannot, both edges do. */
    private static void blame(RingSide one, RingSide other, Map<RingSide, @Nullable Corner> culprits) {
        Corner ofOne = one.endNear(other);
        Corner ofOther = other.endNear(one);
        boolean isOne = other.distance(ofOne) < one.distance(ofOther);
        boolean areBoth = (isOne ? ofOne : ofOther).isHome();
        if ((isOne || areBoth) && !culprits.containsKey(one)) {
            culprits.put(one, ofOne);
        }
        if ((!isOne || areBoth) && !culprits.containsKey(other)) {
            culprits.put(other, ofOther);
        }
    }
}
