package dev.sidestep.formats.maps;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.maps.DoomLevel.Line;
import dev.sidestep.formats.maps.DoomLevel.Presence;
import dev.sidestep.formats.maps.DoomLevel.Thing;
import dev.sidestep.formats.maps.DoomLevel.Trigger;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Shape;
import dev.sidestep.world.Wall;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Turns a Doom level into the shapes and links that a player on foot meets. */
final class DoomMapReader {
    static final double PLAYER_RADIUS = 16;

    private static final int PLAYER_START = 1;
    private static final int DEATHMATCH_START = 11;
    private static final Set<Integer> ZDOOM_DESTINATIONS = Set.of(14, 9043, 9044);
    private static final int DOOM_DESTINATION = 14;

    private final DoomLevel level;
    private final SectorHeights heights;
    private final List<String> warnings = new ArrayList<>();

    private DoomMapReader(DoomLevel level) {
        this.level = level;
        this.heights = new SectorHeights(level);
    }

    static LoadedMap read(Path file, @Nullable String wanted) {
        Wad wad = Wad.read(file);
        List<String> names = wad.levelNames();
        if (names.isEmpty()) {
            throw BadInputException.in(file, "holds no level");
        }
        String name = wanted == null ? names.get(0) : wanted.toUpperCase(Locale.ROOT);
        if (!names.contains(name)) {
            throw BadInputException.in(file, "has no level " + wanted + "; it has " + String.join(", ", names));
        }
        DoomLevel level = new DoomLevel(file, name);
        Map<String, ByteBuffer> lumps = wad.level(name);
        ByteBuffer text = lumps.get("TEXTMAP");
        if (text != null) {
            new UdmfReader(text, level).read();
        } else {
            new BinaryLevelReader(lumps, level).read();
        }
        return new DoomMapReader(level).toMap();
    }

    private LoadedMap toMap() {
        DoomSolids solids = new DoomSolids(level, heights);
        List<Shape> barriers = new ArrayList<>(solids.shapes());
        addThings(barriers);
        List<DoomLinks.Gate> gates = new ArrayList<>();
        List<DoomLinks.Switch> switches = new ArrayList<>();
        List<Line> exits = new ArrayList<>();
        SortedSet<Integer> unknown = new TreeSet<>();
        for (Line line : level.lines) {
            LineAction action = level.action(line);
            boolean forward = heights.canCross(line, true);
            boolean backward = heights.canCross(line, false);
            Thing target = action.kind() == LineAction.Kind.TELEPORT ? destination(action) : null;
            Thing destination = forward && line.special().triggers().contains(Trigger.CROSS) ? target : null;
            if (target != null
                    && destination == null
                    && line.special().triggers().contains(Trigger.SWITCH)) {
                switches.add(new DoomLinks.Switch(line, target));
            }
            if (forward != backward || destination != null) {
                gates.add(new DoomLinks.Gate(line, forward && destination == null, backward, destination));
            } else if (!forward && !solids.covers(line)) {
                barriers.add(Wall.of(line.ax(), line.ay(), line.bx(), line.by()));
            }
            if (action.kind() == LineAction.Kind.EXIT) {
                exits.add(line);
            } else if (action.kind() == LineAction.Kind.UNKNOWN) {
                unknown.add(line.special().number());
            }
        }
        if (!unknown.isEmpty()) {
            warnings.add(level.warning("unknown line specials " + unknown + " are taken to do nothing"));
        }
        Bounds bounds = solids.bounds();
        DoomLinks links = new DoomLinks(bounds, barriers, gates, heights);
        List<Landmark> landmarks = starts();
        exits.forEach(exit -> landmarks.addAll(links.exits(exit)));
        return new LoadedMap(bounds, links.shapes(), links.links(switches), PLAYER_RADIUS, false, warnings, landmarks);
    }

    private void addThings(List<Shape> shapes) {
        for (Thing thing : level.things) {
            double half = blocks(thing) ? level.game.halfWidth(thing.type()) : 0;
            double x = thing.x();
            double y = thing.y();
            if (half > 0) {
                shapes.add(Polygon.of(x - half, y - half, x + half, y - half, x + half, y + half, x - half, y + half));
            }
        }
    }

    private boolean blocks(Thing thing) {
        int drop = level.game.drop(thing.type());
        return thing.presence() == Presence.SINGLE_PLAYER
                && !(drop > 0 && heights.hasRoomUnder(level.sectorAt(thing.x(), thing.y()), drop));
    }

    private @Nullable Thing destination(LineAction teleport) {
        int id = teleport.amount();
        for (Thing thing : level.things) {
            boolean marker =
                    level.hexenSpecials ? ZDOOM_DESTINATIONS.contains(thing.type()) : thing.type() == DOOM_DESTINATION;
            if (!marker || thing.presence() == Presence.NEVER || (id == 0 ? teleport.tag() == 0 : thing.id() != id)) {
                continue;
            }
            if (teleport.tag() == 0 || heights.tagged(teleport.tag()).contains(level.sectorAt(thing.x(), thing.y()))) {
                return thing;
            }
        }
        return null;
    }

    private List<Landmark> starts() {
        Thing player = null;
        List<Landmark> deathmatch = new ArrayList<>();
        for (Thing thing : level.things) {
            // Of those for one entrance, earlier ones are dolls that the level uses to work its machinery.
            if (thing.type() == PLAYER_START && (player == null || thing.entrance() <= player.entrance())) {
                player = thing;
            } else if (thing.type() == DEATHMATCH_START) {
                deathmatch.add(new Landmark(Landmark.Kind.START, thing.x(), thing.y()));
            }
        }
        return player == null
                ? deathmatch
                : new ArrayList<>(List.of(new Landmark(Landmark.Kind.START, player.x(), player.y())));
    }
}
