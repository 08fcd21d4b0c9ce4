package dev.sidestep.workbench.panels;

import dev.sidestep.renderer.Camera;
import dev.sidestep.renderer.Frame;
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
import org.jspecify.annotations.Nullable;

/** Names in the scene: of rooms, of the agents that a scenario gives an id, and of an arena's players. */
final class Labels {
    private static final int MOST = 80;
    /** A room gets its name once it is this many points across. */
    private static final double LEAST_ROOM_POINTS = 64;

    private static final int ROOM_INK = Theme.of(0xB0414E64);

    private final IdentityHashMap<Room, Vector2d> spots = new IdentityHashMap<>();
    private final Desk desk;
    private final Camera camera;
    private @Nullable RoomMap spotsAreFor;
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
                beside(figure.x(), figure.y(), figure.radius(), figure.label());
            }
        }
        Frame frame = desk.playback().scene().frame();
        for (Map.Entry<Integer, String> name : desk.playback().script().names().entrySet()) {
            int i = frame.indexOf(name.getKey());
            if (i >= 0) {
                beside(frame.x(i), frame.y(i), frame.radius(i), name.getValue());
            }
        }
        RoomMap rooms = desk.playback().scene().rooms();
        if (rooms != spotsAreFor) {
            spots.clear();
            spotsAreFor = rooms;
        }
        if (rooms != null) {
            rooms.rooms().forEach(room -> within(room, rooms));
        }
        return count > 0;
    }

    private void beside(double x, double y, double radius, String text) {
        put(x + radius, y, 4, -20, Theme.PANEL, text);
    }

    private void within(Room room, RoomMap rooms) {
        if (Math.sqrt(room.area()) >= LEAST_ROOM_POINTS * camera.point()) {
            String text = "room " + room.id();
            Vector2d spot = spots.computeIfAbsent(room, unseen -> clearOfFurniture(room, rooms));
            put(spot.x, spot.y, -ImGui.calcTextSizeX(text) / 2, -8, ROOM_INK, text);
        }
    }

    private Vector2d clearOfFurniture(Room room, RoomMap rooms) {
        Vector2d spot = new Vector2d();
        boolean found = desk.playback()
                .planner()
                .world()
                .nearestFreePoint(room.labelX(), room.labelY(), Math.sqrt(room.area()) / 8, spot);
        return found && room.equals(rooms.roomAt(spot.x, spot.y)) ? spot : spot.set(room.labelX(), room.labelY());
    }

    private void put(double worldX, double worldY, double right, double down, int colour, String text) {
        double x = area.minX() + camera.pixelX(worldX) / camera.pixelRatio() + right;
        double y = area.minY() + camera.pixelY(worldY) / camera.pixelRatio() + down;
        if (count < MOST
                && area.contains(x, y)
                && area.contains(x + ImGui.calcTextSizeX(text), y + ImGui.getTextLineHeight())) {
            ImGui.getBackgroundDrawList().addText((float) x, (float) y, colour, text);
            count++;
        }
    }
}
