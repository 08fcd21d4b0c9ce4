package dev.sidestep.formats.rooms;

import dev.sidestep.formats.document.Json;
import dev.sidestep.rooms.Doorway;
import dev.sidestep.rooms.Room;
import dev.sidestep.rooms.RoomMap;
import dev.sidestep.rooms.RoomRoute;
import dev.sidestep.world.Link;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The rooms file, and the lines of a paths file that are room routes, ready for {@link Json}. */
public final class RoomRecords {
    private static final int VERSION = 1;

    private RoomRecords() {}

    public static Map<String, Object> of(RoomMap map) {
        Map<String, Object> record = Json.object("version", VERSION, "radius", map.radius());
        record.put("rooms", map.rooms().stream().map(RoomRecords::room).toList());
        record.put("doorways", map.doorways().stream().map(RoomRecords::doorway).toList());
        return record;
    }

    public static Map<String, Object> of(int query, RoomRoute route) {
        Map<String, Object> record = Json.object("query", query);
        record.put("status", route.status().name().toLowerCase(Locale.ROOT).replace('_', '-'));
        record.put("length", route.length());
        record.put("path", Json.points(route.points()));
        record.put("rooms", route.rooms().stream().map(Room::id).toList());
        record.put("doorways", route.doorways().stream().map(Doorway::id).toList());
        List<Map<String, Object>> links = new ArrayList<>();
        for (int leg = 0; leg + 1 < route.size(); leg++) {
            Link link = route.link(leg);
            if (link != null) {
                links.add(Json.object("leg", leg, "link", link.id()));
            }
        }
        if (!links.isEmpty()) {
            record.put("links", links);
        }
        return record;
    }

    private static Map<String, Object> room(Room room) {
        Map<String, Object> record = Json.object("id", room.id(), "outline", Json.points(room.outline()));
        record.put("holes", room.holes().stream().map(Json::points).toList());
        record.put("area", room.area());
        record.put("neighbours", room.neighbours().stream().map(Room::id).toList());
        return record;
    }

    private static Map<String, Object> doorway(Doorway doorway) {
        Map<String, Object> record = Json.object("id", doorway.id());
        record.put("from", new double[] {doorway.fromX(), doorway.fromY()});
        record.put("to", new double[] {doorway.toX(), doorway.toY()});
        record.put("rooms", new int[] {doorway.left().id(), doorway.right().id()});
        record.put("width", doorway.width());
        return record;
    }
}
