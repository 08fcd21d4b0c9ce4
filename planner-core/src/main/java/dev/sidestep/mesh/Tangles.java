package dev.sidestep.mesh;

import dev.sidestep.geometry.Planar;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Takes back the shortcuts and moves that have made a floor's outlines meet. */
final class Tangles {
    /** In cells. It is more than the distance at which the world takes two corners for one. */
    private static final double CLEARANCE = 0.08;

    private record Stretch(Ring ring, int from, Corner a, Corner b) {
        double minX() {
            return Math.min(a.x, b.x);
        }

        boolean isReversed() {
            return (b.x - a.x) * (b.homeX - a.homeX) + (b.y - a.y) * (b.homeY - a.homeY) <= 0;
        }

        boolean isNear(Corner corner) {
            return Planar.pointToSegment(corner.x, corner.y, a.x, a.y, b.x, b.y) < CLEARANCE;
        }

        boolean meets(Stretch other) {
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
        List<Stretch> all = new ArrayList<>();
        Set<Stretch> tangled = new LinkedHashSet<>();
        for (Ring ring : floor) {
            boolean isSound = ring.keepsItsWinding();
            for (int from : ring.starts()) {
                Stretch stretch = new Stretch(ring, from, ring.corner(from), ring.corner(ring.next(from)));
                all.add(stretch);
                if (!isSound || stretch.isReversed()) {
                    tangled.add(stretch);
                }
            }
        }
        all.sort(Comparator.comparingDouble(Stretch::minX));
        for (int i = 0; i < all.size(); i++) {
            Stretch one = all.get(i);
            double reach = Math.max(one.a.x, one.b.x) + CLEARANCE;
            for (int j = i + 1; j < all.size() && all.get(j).minX() < reach; j++) {
                if (one.meets(all.get(j))) {
                    tangled.add(one);
                    tangled.add(all.get(j));
                }
            }
        }
        boolean isChanged = false;
        for (Stretch stretch : tangled) {
            isChanged |= stretch.ring.retreat(stretch.from);
        }
        return isChanged;
    }
}
