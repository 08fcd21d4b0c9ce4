package dev.sidestep.renderer;

import dev.sidestep.path.RoadmapView;
import dev.sidestep.rooms.Doorway;
import dev.sidestep.rooms.Room;
import dev.sidestep.rooms.RoomMap;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.Shape;
import dev.sidestep.world.Spot;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sketches of what is painted on the floor and does not move: its grid, areas, links, rooms and the roadmap. */
final class Markings {
    private static final int ROADMAP_INK = 0xFF5F7BA6;
    private static final double GRID_POINTS = 22;
    private static final int HATCHES = 14;

    private Markings() {}

    /** The floor, ruled at the first of 1, 2, 5, 10, ... units that is not crowded at this zoom. */
    static void floor(Bounds bounds, Camera camera, Sketch sketch) {
        double margin = 4 * camera.point();
        double minX = Math.max(bounds.minX(), camera.worldX(0) - margin);
        double maxX = Math.min(bounds.maxX(), camera.worldX(camera.width()) + margin);
        double minY = Math.max(bounds.minY(), Math.min(camera.worldY(0), camera.worldY(camera.height())) - margin);
        double maxY = Math.min(bounds.maxY(), Math.max(camera.worldY(0), camera.worldY(camera.height())) + margin);
        if (minX >= maxX || minY >= maxY) {
            return;
        }
        sketch.box(minX, minY, maxX, maxY, Palette.FLOOR);
        double least = GRID_POINTS * camera.point();
        double decade = Math.pow(10, Math.floor(Math.log10(least)));
        double spacing = decade * (least <= decade ? 1 : least <= 2 * decade ? 2 : least <= 5 * decade ? 5 : 10);
        for (long i = (long) Math.floor(minX / spacing) + 1; i * spacing < maxX; i++) {
            sketch.line(i * spacing, minY, i * spacing, maxY, 1, Palette.FLOOR_LINE);
        }
        for (long i = (long) Math.floor(minY / spacing) + 1; i * spacing < maxY; i++) {
            sketch.line(minX, i * spacing, maxX, i * spacing, 1, Palette.FLOOR_LINE);
        }
    }

    /** Covers whatever pokes out of the bounds. */
    static void surround(Bounds bounds, Camera camera, Sketch sketch) {
        double left = camera.worldX(-1);
        double right = camera.worldX(camera.width() + 1);
        double low = Math.min(camera.worldY(-1), camera.worldY(camera.height() + 1));
        double high = Math.max(camera.worldY(-1), camera.worldY(camera.height() + 1));
        sketch.box(left, low, Math.max(left, Math.min(right, bounds.minX())), high, Palette.OUTSIDE);
        sketch.box(Math.min(right, Math.max(left, bounds.maxX())), low, right, high, Palette.OUTSIDE);
        sketch.box(left, low, right, Math.max(low, Math.min(high, bounds.minY())), Palette.OUTSIDE);
        sketch.box(left, Math.min(high, Math.max(low, bounds.maxY())), right, high, Palette.OUTSIDE);
    }

    static Sketch zonesAndLinks(Scenery scenery, Sketch sketch) {
        for (int i = 0; i < scenery.zones().size(); i++) {
            Scenery.Zone zone = scenery.zones().get(i);
            sketch.on(scenery.levels().floorOfZone(i));
            int colour = zone.closed() ? Palette.VERMILION : zone.cost() >= 1 ? Palette.ORANGE : Palette.SKY;
            sketch.fill(zone.shape(), Palette.fade(colour, 0.17));
            sketch.outline(zone.shape(), 1.2, Palette.fade(colour, 0.7));
            if (zone.closed()) {
                hatch(zone.shape(), sketch);
            }
        }
        for (int i = 0; i < scenery.links().size(); i++) {
            link(scenery, i, sketch);
        }
        return sketch;
    }

    /** Closed areas are dotted, so that they differ from costly ones by more than hue. */
    private static void hatch(Shape shape, Sketch sketch) {
        Bounds box = shape.bounds();
        double spacing = Math.max(box.width(), box.height()) / HATCHES;
        for (int row = 0; row < HATCHES; row++) {
            for (int column = 0; column < HATCHES; column++) {
                double x = box.minX() + (column + 0.25 + 0.5 * (row % 2)) * spacing;
                double y = box.minY() + (row + 0.5) * spacing;
                if (shape.contains(x, y)) {
                    sketch.dot(x, y, 1.3, Palette.fade(Palette.VERMILION, 0.7));
                }
            }
        }
    }

    private static void link(Scenery scenery, int index, Sketch sketch) {
        LinkSpec link = scenery.links().get(index);
        Bounds bounds = scenery.bounds();
        int fromFloor = scenery.levels().fromFloor(index);
        int toFloor = scenery.levels().toFloor(index);
        double[] from = link.from();
        double[] to = link.to();
        double ax = (from[0] + from[2]) / 2;
        double ay = (from[1] + from[3]) / 2;
        double bx = (to[0] + to[2]) / 2;
        double by = (to[1] + to[3]) / 2;
        double dash = Math.max(bounds.width(), bounds.height()) / 160;
        boolean isLedge = Math.hypot(bx - ax, by - ay) < Math.hypot(from[2] - from[0], from[3] - from[1]);
        sketch.on(toFloor).roundLine(to[0], to[1], to[2], to[3], isLedge ? 1.2 : 5, Palette.PURPLE);
        sketch.on(fromFloor).roundLine(from[0], from[1], from[2], from[3], isLedge ? 1.2 : 5, Palette.PURPLE);
        if (fromFloor != toFloor) {
            sketch.way(new Spot(fromFloor, ax, ay), new Spot(toFloor, bx, by), 1.6, Palette.PURPLE);
            // With no room for an arrow on a lift, a ring marks each end at which it can be entered.
            sketch.on(fromFloor).ring(ax, ay, 2 * dash, 1.6, Palette.PURPLE);
            if (!link.isOneWay()) {
                sketch.on(toFloor).ring(bx, by, 2 * dash, 1.6, Palette.PURPLE);
            }
        } else if (!isLedge) {
            sketch.dashes(ax, ay, bx, by, dash, 1.2, Palette.fade(Palette.PURPLE, 0.8));
            if (link.isOneWay()) {
                sketch.arrow(
                        (ax + bx) / 2,
                        (ay + by) / 2,
                        ax + 0.52 * (bx - ax),
                        ay + 0.52 * (by - ay),
                        dash,
                        1.6,
                        Palette.PURPLE);
            }
        }
    }

    /** A floor's plan has rooms beyond the floor's edge too, which are left out. */
    static void rooms(RoomMap rooms, Levels levels, int floor, Sketch sketch) {
        sketch.on(floor);
        Map<Integer, Integer> tints = new HashMap<>();
        for (Room room : rooms.rooms()) {
            if (!levels.holds(floor, room.labelX(), room.labelY())) {
                continue;
            }
            int tint = room.id();
            // Rooms that share a doorway get different tints, as far as six go.
            for (int tries = 0; tries < 6 && isTaken(Palette.cycle(tint), room, tints); tries++) {
                tint++;
            }
            tints.put(room.id(), Palette.cycle(tint));
            int colour = room.isClosed() ? Palette.fade(Palette.GREY, 0.6) : Palette.fade(Palette.cycle(tint), 0.16);
            sketch.triangles(Triangles.of(room.outline(), room.holes()), colour);
        }
        for (Doorway door : rooms.doorways()) {
            if (!levels.holds(floor, (door.fromX() + door.toX()) / 2, (door.fromY() + door.toY()) / 2)) {
                continue;
            }
            // An open doorway is dashed, so that it does not read as a wall.
            double width = Math.hypot(door.toX() - door.fromX(), door.toY() - door.fromY());
            sketch.dashes(
                    door.fromX(),
                    door.fromY(),
                    door.toX(),
                    door.toY(),
                    door.isClosed() ? width : width / 7,
                    3,
                    door.isClosed() ? Palette.INK : Palette.VERMILION);
        }
    }

    private static boolean isTaken(int colour, Room room, Map<Integer, Integer> tints) {
        return room.neighbours().stream().anyMatch(other -> tints.getOrDefault(other.id(), 0) == colour);
    }

    static Sketch roadmap(@Nullable RoadmapView roadmap, Sketch sketch) {
        if (roadmap == null) {
            return sketch;
        }
        double[] nodes = roadmap.nodes();
        int[] edges = roadmap.edges();
        // The more edges there are, the fainter each, or they would hide the floor.
        int edgeColour = Palette.fade(ROADMAP_INK, Math.max(0.1, Math.min(0.4, 12 / Math.sqrt(roadmap.edgeCount()))));
        for (int i = 0; i < edges.length; i += 2) {
            int a = 2 * edges[i];
            int b = 2 * edges[i + 1];
            sketch.way(
                    new Spot(roadmap.floor(a / 2), nodes[a], nodes[a + 1]),
                    new Spot(roadmap.floor(b / 2), nodes[b], nodes[b + 1]),
                    1,
                    edgeColour);
        }
        double radius = roadmap.nodeCount() > 2000 ? 1 : 1.6;
        for (int i = 0; i < nodes.length; i += 2) {
            sketch.on(roadmap.floor(i / 2)).dot(nodes[i], nodes[i + 1], radius, Palette.fade(ROADMAP_INK, 0.8));
        }
        return sketch;
    }
}
