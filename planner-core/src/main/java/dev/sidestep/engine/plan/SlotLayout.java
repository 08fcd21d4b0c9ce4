package dev.sidestep.engine.plan;

import dev.sidestep.engine.state.Squad;
import dev.sidestep.engine.state.Walls;
import dev.sidestep.geometry.MinHeap;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.geometry.Trig;
import java.util.HashSet;
import java.util.Set;

/** Lays a formation out on the ground. A slot that is in a wall, or cut off by one, gives way to the nearest free place. */
final class SlotLayout {
    /** In radii: the least distance between two slots. */
    private static final double ROOM = 2.05;

    /** Places tried for each slot, before the rest share the goal. */
    private static final int MOST_TRIES = 24;

    private final PointList offsets = new PointList();
    private final MinHeap open = new MinHeap();
    private final PointList cells = new PointList();
    private final Set<Long> seen = new HashSet<>();
    private double radius;
    private double cos;
    private double sin;

    /** Replaces the squad's slots by those round a free point, and returns the units of work that it did. */
    long lay(Squad squad, double x, double y, Walls walls) {
        int count = squad.members.size();
        PointList slots = squad.slots;
        radius = squad.route.radius;
        cos = Trig.cos(squad.facing);
        sin = Trig.sin(squad.facing);
        squad.pattern.lay(count, radius, offsets);
        slots.clear();
        seen.clear();
        for (int i = 0; i < count; i++) {
            open.add(Planar.length(offsets.x(i), offsets.y(i)), i);
        }
        while (!open.isEmpty()) {
            int i = open.pop();
            double slotX = x + cos * offsets.x(i) - sin * offsets.y(i);
            double slotY = y + sin * offsets.x(i) + cos * offsets.y(i);
            int nearest = nearest(slots, slotX, slotY);
            if (hasRoom(slots, slotX, slotY) && !addFrom(walls, x, y, slotX, slotY, slots) && nearest >= 0) {
                addFrom(walls.on(slots.floor(nearest)), slots.x(nearest), slots.y(nearest), slotX, slotY, slots);
            }
        }
        if (slots.size() < count) {
            flood(slots, count, x, y, squad.pattern.spacingFor(radius), walls);
        }
        while (slots.size() < count) {
            slots.addOn(walls.floor(), x, y);
        }
        return (2L + count / 32) * (count + seen.size());
    }

    /** Adds a point to a list, and tells so, if an agent can walk straight to it and stand there. */
    private boolean addFrom(Walls walls, double fromX, double fromY, double x, double y, PointList points) {
        Walls there = walls.toward(fromX, fromY, x, y);
        boolean fits = there.isFree(x, y, radius) && walls.isClear(fromX, fromY, x, y, 0.99 * radius);
        if (fits) {
            points.addOn(there.floor(), x, y);
        }
        return fits;
    }

    /** Spreads over a lattice that is in line with the slots so far, nearest the goal first. */
    private void flood(PointList slots, int count, double x, double y, double spacing, Walls walls) {
        double originX = slots.size() > 0 ? slots.x(0) : x;
        double originY = slots.size() > 0 ? slots.y(0) : y;
        cells.clear();
        cells.addOn(slots.size() > 0 ? slots.floor(0) : walls.floor(), 0, 0);
        seen.add(0L);
        open.add(0, 0);
        while (!open.isEmpty() && slots.size() < count && seen.size() < MOST_TRIES * count) {
            int cell = open.pop();
            double atX = originX + spacing * (cos * cells.x(cell) - sin * cells.y(cell));
            double atY = originY + spacing * (sin * cells.x(cell) + cos * cells.y(cell));
            if (hasRoom(slots, atX, atY)) {
                slots.addOn(cells.floor(cell), atX, atY);
            }
            for (int way = 0; way < 9; way++) {
                int ahead = way / 3 - 1;
                int left = way % 3 - 1;
                double toX = atX + spacing * (cos * ahead - sin * left);
                double toY = atY + spacing * (sin * ahead + cos * left);
                long key = ((long) (cells.x(cell) + ahead) << Integer.SIZE) + (long) (cells.y(cell) + left);
                if (!seen.contains(key) && addFrom(walls.on(cells.floor(cell)), atX, atY, toX, toY, cells)) {
                    seen.add(key);
                    open.add(Planar.length(toX - x, toY - y), cells.size() - 1);
                    cells.set(cells.size() - 1, cells.x(cell) + ahead, cells.y(cell) + left);
                }
            }
        }
        open.clear();
    }

    private boolean hasRoom(PointList slots, double x, double y) {
        int nearest = nearest(slots, x, y);
        return nearest < 0 || Planar.length(slots.x(nearest) - x, slots.y(nearest) - y) >= ROOM * radius;
    }

    private static int nearest(PointList slots, double x, double y) {
        int nearest = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < slots.size(); i++) {
            double square = (slots.x(i) - x) * (slots.x(i) - x) + (slots.y(i) - y) * (slots.y(i) - y);
            if (square < least) {
                least = square;
                nearest = i;
            }
        }
        return nearest;
    }
}
