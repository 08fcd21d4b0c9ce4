package dev.sidestep.workbench.panels;

import dev.sidestep.renderer.Camera;
import dev.sidestep.renderer.Frame;
import dev.sidestep.renderer.Levels;
import dev.sidestep.renderer.Scene;
import dev.sidestep.rooms.Room;
import dev.sidestep.rooms.RoomMap;
import dev.sidestep.workbench.Figure;
import dev.sidestep.workbench.desk.Desk;
import dev.sidestep.workbench.run.WatchedRun;
import dev.sidestep.world.Bounds;
import imgui.ImGui;
import java.util.IdentityHashMap;
import java.util.Map;
import org.joml.Vector2d;

/** Names in the scene: of rooms, of the agents that a scenario gives an id, and of an arena's players. */
final class Labels {
    private static final int MOST = 80;
    /** A room gets its name once it is this many points across. */
    private static final double LEAST_ROOM_POINTS = 64;

    private static final int ROOM_INK = Theme.of(0xB0414E64);

    private final IdentityHashMap<Room, Vector2d> spots = new IdentityHashMap<>();
    private final Desk desk;
    private final Camera camera;
    private Map<Integer, RoomMap> spotsAreFor = Map.of();
    private Bounds area = new Bounds(0, 0, 1, 1);
    private int count;

    Labels(Desk desk) {
        this.desk = desk;
        camera = desk.camera();
    }

    /** Returns whether there were any. */
    boolean draw(Bounds sceneArea) {
        area = sceneArea;
        count = 0;
        if (desk.playback() instanceof WatchedRun watched && watched.isAtPresent()) {
            for (Figure figure : watched.figures()) {
                beside(figure.x(), figure.y(), 0, figure.radius(), figure.label());
            }
        }
        Frame frame = desk.playback().scene().frame();
        for (Map.Entry<Integer, String> name : desk.playback().script().names().entrySet()) {
            int i = frame.indexOf(name.getKey());
            if (i >= 0 && desk.playback().scene().shows(frame.floor(i))) {
                beside(frame.x(i), frame.y(i), frame.z(i), frame.radius(i), name.getValue());
            }
        }
        Scene scene = desk.playback().scene();
        if (!scene.roomsByFloor().equals(spotsAreFor)) {
            spots.clear();
            spotsAreFor = scene.roomsByFloor();
        }
        // With all floors on show, names would lie on those above.
        int floor = scene.levels().hasFloors() ? scene.floor() : 0;
        RoomMap rooms = spotsAreFor.get(floor);
        if (rooms != null) {
            rooms.rooms().forEach(room -> within(room, rooms, floor));
        }
        return count > 0;
    }

    private void beside(double x, double y, double z, double radius, String text) {
        put(x, y, z, radius / camera.point() + 4, -20, Theme.PANEL, text);
    }

    private void within(Room room, RoomMap rooms, int floor) {
        Levels levels = desk.playback().scene().levels();
        if (Math.sqrt(room.area()) >= LEAST_ROOM_POINTS * camera.point()
                && levels.holds(floor, room.labelX(), room.labelY())) {
            String text = "room " + room.id();
            Vector2d spot = spots.computeIfAbsent(room, unseen -> clearOfFurniture(room, rooms, floor));
            put(
                    spot.x,
                    spot.y,
                    levels.height(floor, spot.x, spot.y),
                    -ImGui.calcTextSizeX(text) / 2,
                    -8,
                    ROOM_INK,
                    text);
        }
    }

    private Vector2d clearOfFurniture(Room room, RoomMap rooms, int floor) {
        Vector2d spot = new Vector2d();
        boolean found = desk.playback()
                .planner()
                .world()
                .floor(floor)
                .nearestFreePoint(room.labelX(), room.labelY(), Math.sqrt(room.area()) / 8, spot);
        return found && room.equals(rooms.roomAt(spot.x, spot.y)) ? spot : spot.set(room.labelX(), room.labelY());
    }

    private void put(double worldX, double worldY, double worldZ, double right, double down, int colour, String text) {
        double x = area.minX() + camera.pixelX(worldX, worldY) / camera.pixelRatio() + right;
        double y = area.minY() + camera.pixelY(worldX, worldY, worldZ) / camera.pixelRatio() + down;
        if (count < MOST
                && area.contains(x, y)
                && area.contains(x + ImGui.calcTextSizeX(text), y + ImGui.getTextLineHeight())) {
            ImGui.getBackgroundDrawList().addText((float) x, (float) y, colour, text);
            count++;
        }
    }
}
